"""The checks that a text must pass, whether it is typed or restored."""

import datetime as dt
import re

from django import forms
from django.utils import dateformat

from calculators.languages import ENGLISH
from calculators.storage.documents import Values
from calculators.text.catalogue import texts
from calculators.text.markdown import to_plain
from calculators.text.placeholders import PLACEHOLDER
from calculators.text.shipped import is_line, shipped
from calculators.text.terms import items

LINE_LIMIT = 500
PARAGRAPHS_LIMIT = 4000
HINTS = {  # By a section's `check`.
    "list": "Write them in order, with a space between them, or a comma if any has two words.",
    "date": "Use Y for the year, n or F for the month and j for the day. Put a \\ before any "
    "other Latin letter.",
}
LINK_ADDRESS = re.compile(r"\]\(([^)]*)")
_WHOLE_ADDRESS = re.compile(r"https?://|mailto:|[/#]")
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\u3164 "


def check_line(text: str) -> None:
    if len(text.splitlines()) > 1:
        raise forms.ValidationError("This text is a single line. Take out the line break.")
    if not text.strip(_INVISIBLE):
        raise forms.ValidationError("This text would show nothing on the page.")


def check_paragraphs(text: str) -> None:
    if not to_plain(text).strip(_INVISIBLE):
        raise forms.ValidationError("This text would show nothing on the page.")
    if not all(_WHOLE_ADDRESS.match(address) for address in LINK_ADDRESS.findall(text)):
        raise forms.ValidationError(
            "Start a link’s address with https://, or with / for this site."
        )


class WordingForm(forms.Form):
    wording = forms.CharField(
        label="Text",
        strip=False,
        widget=forms.Textarea,
        error_messages={
            "required": "The text cannot be empty. To undo edits, use “Back to the shipped text”."
        },
    )

    def __init__(self, language: str, key: str, values: Values) -> None:
        super().__init__(values)
        self.declared, self.plain = texts()[key], is_line(key)
        self.allowed = list(self.declared.samples(language))
        self.english = shipped(ENGLISH)[key]
        self.limit = LINE_LIMIT if self.plain else PARAGRAPHS_LIMIT
        self.fields["wording"].widget.attrs |= {"lang": language, "rows": 3 if self.plain else 8}

    def clean_wording(self) -> str:
        wording: str = self.cleaned_data["wording"]
        if len(wording) > self.limit:
            raise forms.ValidationError(
                f"This text may have {self.limit:,} characters; yours has {len(wording):,}."
            )
        (check_line if self.plain else check_paragraphs)(wording)
        if self.declared.section.check == "list":
            _check_list(wording, len(self.english.split()))
        if self.declared.section.check == "date":
            _check_date_format(wording)
        self._check_placeholders(wording)
        return wording

    def _check_placeholders(self, wording: str) -> None:
        offer = ", ".join(f"{{{name}}}" for name in self.allowed) or "none"
        if set(PLACEHOLDER.sub("", wording)) & set("{}｛｝"):
            raise forms.ValidationError(
                "A placeholder is broken. Write each exactly as listed, between one { and one }, "
                f"with no spaces. This text has: {offer}."
            )
        for name in PLACEHOLDER.findall(wording):
            if name not in self.allowed:
                raise forms.ValidationError(
                    f"{{{name}}} is not a placeholder of this text. It has: {offer}.",
                    code="unknown-placeholder",
                )
        if not self.plain and any("{" in address for address in LINK_ADDRESS.findall(wording)):
            raise forms.ValidationError(
                "A link’s address cannot hold a placeholder, which would hand a visitor’s details "
                "to that address. The link’s words can.",
                code="placeholder-in-address",
            )


def _check_list(wording: str, count: int) -> None:
    if (found := len(items(wording, count))) != count:
        raise forms.ValidationError(
            f"Write {count} items with a space between them; you have {found}."
        )


def _check_date_format(wording: str) -> None:
    try:
        dateformat.format(dt.date.max, wording)
    except TypeError:
        raise forms.ValidationError(HINTS["date"]) from None
