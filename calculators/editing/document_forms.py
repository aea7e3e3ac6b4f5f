"""The checks that the settings, a page or a question must pass, whether typed or restored."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.core.validators import RegexValidator, URLValidator, validate_email

from calculators.editing.images import SLOTS
from calculators.editing.wording_form import check_line, check_paragraphs
from calculators.models import Upload
from calculators.site.choices import calculator_names, form_names, reserved_addresses
from calculators.site.embed import Snippet, snippets
from calculators.storage import colours, outside
from calculators.storage.documents import (
    DELETED,
    DRAFT,
    LANGUAGES,
    PAGES,
    PUBLISHED,
    QUESTIONS,
    SETTINGS,
    Values,
    documents,
    kind_of,
)
from calculators.storage.owned import split_link

ADDRESS_LIMIT = 60
LINKS_LIMIT = 8
PAGE_LIMIT = 20_000  # Characters in each language.
ANSWER_LIMIT = 4000


class DocumentForm(forms.Form):
    """Its data is a document's values. `changed` says where the others of its kind stand."""

    parts: tuple[str, ...]  # The fields that each language has.
    general: tuple[str, ...]  # Those that stand for all languages, images aside.

    def __init__(self, name: str, values: Values, changed: Mapping[str, Values]) -> None:
        super().__init__(dict(values), label_suffix="")
        self.name, self.changed = name, changed
        for language in LANGUAGES:
            for part, field in zip(self.parts, self.worded(), strict=True):
                field.widget.attrs["lang"] = language
                field.label = f"{field.label} ({LANGUAGES[language]})"
                self.fields[f"{part}-{language}"] = field

    def worded(self) -> list[forms.Field]:
        raise NotImplementedError

    def in_language(self, language: str) -> list[forms.BoundField]:
        return [self[f"{part}-{language}"] for part in self.parts]


def _line(label: str, limit: int) -> forms.CharField:
    field = forms.CharField(label=label, max_length=limit, required=False, validators=[check_line])
    del field.widget.attrs["maxlength"]  # A browser would cut a pasted text short, silently.
    return field


def _box(label: str, limit: int, rows: int, check: Callable[[str], None]) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    field = forms.CharField(
        label=label, max_length=limit, required=False, widget=widget, validators=[check]
    )
    del field.widget.attrs["maxlength"]
    return field


class EntryForm(DocumentForm):
    parts = ("title", "text")
    order = forms.IntegerField(min_value=0, max_value=9999, help_text="Lower numbers come first.")
    status = forms.ChoiceField(
        choices=[(each, each.title()) for each in (DRAFT, PUBLISHED, DELETED)]
    )

    def clean_order(self) -> int:
        if not self.data["order"].isdecimal():  # Django would take 1.0.
            raise forms.ValidationError("Enter a whole number.")
        return int(self.data["order"])

    def clean(self) -> None:
        started = False
        for language in LANGUAGES:
            title, text = self.in_language(language)
            started |= bool(title.data or text.data)
            if self.data.get("status") == PUBLISHED and bool(title.data) != bool(text.data):
                missing = text if title.data else title
                self.add_error(missing.name, "Fill in both boxes of a language, or neither.")
        if not started:
            self.add_error("title-en", "Write it in at least one language.")


class PageForm(EntryForm):
    address = forms.CharField(
        max_length=ADDRESS_LIMIT,
        help_text="Such as about. Empty takes the title.",
        error_messages={"required": "Give the page an address in Latin letters, such as about."},
        widget=forms.TextInput({"autocapitalize": "none"}),
        validators=[
            RegexValidator(
                r"\A[a-z0-9]+(-[a-z0-9]+)*\Z",
                "Use small Latin letters, digits and hyphens, without slashes, as in our-services.",
            )
        ],
    )
    general = ("address", "order")

    def worded(self) -> list[forms.Field]:
        return [_line("Title", 120), _box("Text", PAGE_LIMIT, 14, check_paragraphs)]

    def clean_address(self) -> str:
        address: str = self.cleaned_data["address"]
        if address in reserved_addresses():
            raise forms.ValidationError(f"/{address}/ belongs to the site. Choose another address.")
        others = (v for name, v in documents(PAGES, self.changed).items() if name != self.name)
        taken = {values.get("address") for values in others if values.get("status") != DELETED}
        if address in taken and self.data.get("status") != DELETED:
            raise forms.ValidationError(f"Another page is at /{address}/. Choose another address.")
        return address


class QuestionForm(EntryForm):
    calculator = forms.ChoiceField(label="Shown under", choices=lambda: list(form_names().items()))
    general = ("calculator", "order")

    def worded(self) -> list[forms.Field]:
        return [_line("Question", 200), _box("Answer", ANSWER_LIMIT, 6, check_paragraphs)]


class Shown(forms.CheckboxSelectMultiple):
    """Ticks what is shown, for a value that lists what is hidden: so a new choice starts on."""

    def format_value(self, value: Any) -> list[str]:
        return [key for key, _name in self.choices if key not in (value or "").split()]

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        if not hasattr(data, "getlist"):  # A document's values, and not a request's.
            return data.get(name)
        return " ".join(key for key, _name in self.choices if key not in data.getlist(name))


class SettingsForm(DocumentForm):
    parts = ("name", "tagline", "links")
    general = ("accent", "contact", "hidden-calculators", "hidden-languages", "verification")
    accent = forms.RegexField(
        colours.COLOUR,
        label="Accent colour",
        help_text="For links and buttons. Dark mode gets a lighter shade of it.",
        widget=forms.ColorInput,
        error_messages={"invalid": "Write a colour like #1f5a96."},
    )
    contact = forms.EmailField(
        label="Contact address", required=False, help_text="An email address, shown in the footer."
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        for name, slot in SLOTS.items():
            self.fields[name] = forms.CharField(
                label=slot.label, required=False, widget=forms.HiddenInput, help_text=slot.hint
            )
        for name, label, choices in (
            ("hidden-calculators", "Calculators and guides shown", calculator_names()),
            ("hidden-languages", "Languages shown", LANGUAGES),
        ):
            widget = Shown(choices=choices.items())
            self.fields[name] = forms.CharField(label=label, required=False, widget=widget)
        tags = self.fields["verification"] = _box("Search engines’ tags", 2000, 3, _check_tags)
        tags.help_text = (
            "Paste the HTML tags that Google, Bing, Naver or Baidu give you to prove that the site "
            "is yours. They go on the home page."
        )
        box = self.fields["embedders"] = _box("Sites that may show a form", 1000, 3, _check_origins)
        box.help_text = (
            "One to a line, such as https://example.org. With and without www are two sites."
        )

    def snippets(self) -> dict[str, list[Snippet]]:
        return snippets()

    def worded(self) -> list[forms.Field]:
        links = _box("Footer links", 2000, 3, _check_links)
        links.widget.attrs["placeholder"] = "Book a reading https://example.org/book"
        return [_line("Name", 60), _line("Tagline", 160), links]

    def clean_accent(self) -> str:
        accent: str = self.cleaned_data["accent"]
        contrast = colours.contrast(accent, colours.LIGHT_BACKGROUND)
        if contrast < colours.LEAST_CONTRAST:
            nearest = colours.readable_on(colours.LIGHT_BACKGROUND, accent)
            raise forms.ValidationError(
                f"This colour is too pale to read: its contrast is {int(contrast * 10) / 10} to 1, "
                f"and links need {colours.LEAST_CONTRAST}. The shade {nearest} would do.",
                code="pale",
            )
        return accent

    def clean(self) -> None:
        if not any(self.data.get(f"name-{language}") for language in LANGUAGES):
            self.add_error("name-en", "The site needs a name in at least one language.")
        for name, choices in (("calculator", calculator_names()), ("language", LANGUAGES)):
            if set(choices) <= set(self.data.get(f"hidden-{name}s", "").split()):
                self.add_error(f"hidden-{name}s", f"Show at least one {name}.")
        for name in SLOTS:
            if problem := self.data.get(f"{name}-problem"):
                self.add_error(name, problem)
            elif self.cleaned_data.get(name) and not Upload.objects.filter(pk=self.data[name]):
                self.add_error(name, "This image is missing. Upload it again.")


def _check_links(text: str) -> None:
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > LINKS_LIMIT:
        raise forms.ValidationError(f"The footer has room for {LINKS_LIMIT} links.")
    for line in lines:
        words, address = split_link(line)
        if not (words and _is_address(address)):
            raise forms.ValidationError(
                f"“{line}” needs some words and then an address that starts with https://, "
                "mailto: or /, as in: Book a reading https://example.org/book"
            )


def _check_tags(text: str) -> None:
    for tag in outside.tags(text):
        if not outside.verification(tag):
            raise forms.ValidationError(
                f"“{tag}” is not a verification tag. Paste the whole tag, as in: "
                '<meta name="google-site-verification" content="…">'
            )


def _check_origins(text: str) -> None:
    for line in outside.lines(text):
        if not outside.origin(line):
            raise forms.ValidationError(
                f"“{line}” is not the address of one site. Write each in full, on a line of its "
                "own, as in: https://example.org"
            )


def _is_address(address: str) -> bool:
    try:
        if address.startswith("mailto:"):
            validate_email(address.removeprefix("mailto:"))
        elif not address.startswith("/") or address.startswith(("//", "/\\")):
            URLValidator(["http", "https"])(address)
    except forms.ValidationError:
        return False
    return True


FORMS: dict[str, type[DocumentForm]] = {
    SETTINGS: SettingsForm,
    PAGES: PageForm,
    QUESTIONS: QuestionForm,
}


def document_form(name: str, values: Values, changed: Mapping[str, Values]) -> DocumentForm:
    return FORMS[kind_of(name)](name, values, changed)
