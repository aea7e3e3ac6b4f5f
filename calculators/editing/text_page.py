"""What the editing page shows of a text."""

from typing import Any

from django.utils.safestring import mark_safe

from calculators.editing import outline, preview, sides
from calculators.editing.subjects import TextSubject
from calculators.editing.wording_form import HINTS
from calculators.storage.documents import LANGUAGES, Values
from calculators.text.catalogue import fits
from calculators.text.lookup import Phrase


def context(subject: TextSubject, values: Values) -> dict[str, Any]:
    text, declaration, form = subject.row, subject.declaration, subject.form(values)
    samples, place = declaration.samples(text.language), outline.places()[text.key]
    every = sides.of_key(text.key)
    return {
        "title": f"{place.section}, in {LANGUAGES[text.language]}",
        "place": place,
        "caption": outline.caption(text.key),
        "text": text,
        "form": form,
        "sample": _sample(subject, values["wording"]) if form.is_valid() else "",
        "note": HINTS.get(declaration.section.check),
        "withdrawn": not fits(text.key, text.wording),
        "placeholders": [
            (f"{{{each.name}}}", each.meaning, samples[each.name])
            for each in declaration.placeholders
        ],
        "sides": every,
        "any_behind": any(side.behind for side in every),
        "spot": preview.spot_of(text.key, text.language),
    }


def _sample(subject: TextSubject, wording: str) -> str:
    samples = subject.declaration.samples(subject.row.language)
    return mark_safe(Phrase(subject.row.key, wording, samples).__html__())
