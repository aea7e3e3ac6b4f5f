"""The form for two names in Hangul."""

import re
import unicodedata

from django.core.exceptions import ValidationError

from calculators.engines.hangul import MOST_SYLLABLES, Strokes
from calculators.features.hangul.asked import HangulPair
from calculators.features.names.asked import without_direction_marks
from calculators.forms.base import QueryForm
from calculators.forms.fields import OptionField, TextField, later
from calculators.forms.problems import Choice, Question
from calculators.text.lookup import worded

_NAMES = ("name1", "name2")
_LATIN = "latin-letters"
_GAPS = re.compile("[-\\s·・‐‑–\u3164\uffa0]")  # The last two are Hangul's own blanks.


def _joined(text: str) -> str:
    """Composed by NFC, since NFKC would also make a syllable of the lone letters ㄱㅏ."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFC", _GAPS.sub("", visible))


def _name_field(parameter: str, label: str) -> TextField:
    return TextField(
        lambda name: _read(parameter, name),
        missing=later("form.name.missing.label"),
        tidied=_joined,
        label=label,
    )


class HangulForm(QueryForm):
    name1 = _name_field("name1", later("form.name.first.label"))
    name2 = _name_field("name2", later("form.name.second.label"))
    strokes = OptionField(Strokes, initial=Strokes.BLOCKS, label=later("hangul.form.strokes.label"))

    @property
    def chosen_strokes(self) -> Strokes:
        """The table to tick, even while a name is at fault."""
        return Strokes(getattr(self, "cleaned_data", {}).get("strokes", Strokes.BLOCKS))

    @property
    def typed(self) -> dict[str, str]:
        return {name: without_direction_marks(self.data.get(name, "")) for name in _NAMES}

    @property
    def for_numerology(self) -> dict[str, str]:
        """The names to take there, if either is in a script that it can read or spell."""
        codes = (_LATIN, "other-script")
        foreign = any(self.has_error(name, code) for name in _NAMES for code in codes)
        return self.typed if foreign else {}

    @property
    def value(self) -> HangulPair:
        return HangulPair(*(self.cleaned_data[name] for name in (*_NAMES, "strokes")))

    def query(self) -> dict[str, str]:
        return self.value.query


def _read(parameter: str, name: str) -> str:
    syllables = "".join(re.findall("[가-힣]", name))
    fits = 0 < len(syllables) <= MOST_SYLLABLES
    if strays := re.sub("[가-힣]", "", name):
        choices = [Choice.to_use(syllables, {parameter: syllables})] if fits else []
        raise Question(*_cause(strays), choices)
    if not fits:
        message = worded(
            "hangul.form.too-long.label",
            count=len(syllables),
            limit=MOST_SYLLABLES,
        )
        raise ValidationError(message, "too-long")
    return name


def _cause(strays: str) -> tuple[str, str]:
    """The message and code for the characters of a name that are not syllables."""
    letters = {c: unicodedata.name(c, "") for c in strays if c.isalpha()}
    if any("LATIN" in name for name in letters.values()):
        message = worded("hangul.form.latin.label")
        return message, _LATIN
    if any("HANGUL" not in name for name in letters.values()):
        message = worded("hangul.form.other-script.label")
        return message, "other-script"
    if letters:
        message = worded("hangul.form.lone-letter.label", letter=next(iter(letters)))
        return message, "lone-jamo"
    return worded("hangul.form.symbols.label"), "symbols"
