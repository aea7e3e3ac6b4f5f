"""A draft in the real page: the public view, run with a snapshot that holds the draft."""

import re
from copy import copy
from dataclasses import dataclass, replace
from functools import cache

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import resolve, reverse
from django.utils import translation
from django.views.decorators.clickjacking import xframe_options_sameorigin

from calculators.editing import drafts
from calculators.editing.subjects import TextSubject, subject_of
from calculators.languages import ENGLISH
from calculators.models import Upload
from calculators.pages.links import url
from calculators.site import registry
from calculators.site.policy import content_policy
from calculators.storage import store
from calculators.storage.documents import (
    DRAFT,
    LANGUAGES,
    PAGES,
    PUBLISHED,
    QUESTIONS,
    SETTINGS,
    Values,
    changes_to,
    with_changes,
)
from calculators.text import edits
from calculators.text.catalogue import texts
from calculators.text.shipped import is_line, shipped

_MARK = re.compile(r"⟦(\d+)⟧")


@dataclass(frozen=True)
class Spot:
    """Where a text can be seen in a page."""

    address: str
    key: str  # Its own, or that of a text of its family which the page shows in its place.


@cache
def spot_of(key: str, language: str) -> Spot | None:
    """In its section's example, which is drawn with a mark after each text that might do."""
    section = texts()[key].section
    if not (page := registry.PAGES.get(section.page)):
        return None
    query = next(iter(page.examples), "") if section.example is None else section.example
    address = url(page.name, language, **next(page.addresses())) + (query and f"?{query}")
    family, ours = _family(key), shipped(language)
    marked = {f"{language}.{each}": f"{ours[each]}⟦{n}⟧" for n, each in enumerate(family)}
    request = HttpRequest()
    request.method, request.META["HTTP_HOST"] = "GET", "localhost"
    shown = _MARK.findall(_drawn(request, address, language, edits.Snapshot(marked)))
    return Spot(address, family[min(map(int, shown))]) if shown else None


def _family(key: str) -> list[str]:
    """Itself, and then the texts that take turns with it in one place, as the verdicts do."""

    def kind(name: str) -> object:
        text = texts()[name]
        return text.section, text.pattern, is_line(name), name.count(".")

    def differences(other: str) -> int:
        return sum(a != b for a, b in zip(key.split("."), other.split("."), strict=True))

    in_love = re.sub(r"\.(work|family)\.", ".love.", key)  # The examples are couples.
    kinds = {kind(name) for name in (key, in_love) if name in texts()}
    return sorted((other for other in texts() if kind(other) in kinds), key=differences)


def _drawn(request: HttpRequest, address: str, language: str, snapshot: edits.Snapshot) -> str:
    path, _mark, query = address.partition("?")
    visit = copy(request)
    visit.previewed = True  # type: ignore[attr-defined]
    visit.path = visit.path_info = path
    visit.GET, visit.META = QueryDict(query), request.META | {"QUERY_STRING": query}
    with translation.override(language), edits.previewing(snapshot):
        match = visit.resolver_match = resolve(path)
        response: HttpResponse = match.func(visit, **match.kwargs)
    return response.content.decode()


@xframe_options_sameorigin
def view(request: HttpRequest, pk: str) -> HttpResponse:
    """The editor's draft, or what is saved if they have none."""
    subject = subject_of(pk)
    values = drafts.latest_values(request, subject)
    if not subject.form({**values, "status": DRAFT}).is_valid():
        raise Http404
    snapshot = store.load()
    if isinstance(subject, TextSubject):
        language = subject.row.language
        if not (spot := spot_of(subject.row.key, language)):
            raise Http404
        snapshot = TextSubject(f"{language}.{spot.key}").applied(values, snapshot)
        address = spot.address
    else:
        language = code if (code := request.GET.get("language")) in LANGUAGES else ENGLISH
        snapshot = subject.applied({**values, "status": PUBLISHED}, snapshot)
        address = _address_of(subject.kind, values, language)
    html = _drawn(request, address, language, _unhidden(snapshot, language, pk == SETTINGS))
    policy = content_policy(frame_ancestors="'self'")
    return HttpResponse(html, headers={"Content-Security-Policy": policy})


def _address_of(kind: str, values: Values, language: str) -> str:
    if kind == QUESTIONS:
        return url(values["calculator"], language)
    return url("home", language) + (f"{values['address']}/" if kind == PAGES else "")


def _unhidden(snapshot: edits.Snapshot, language: str, keep_switches: bool) -> edits.Snapshot:
    """So that a language or a calculator can be worked on before it is shown."""
    chosen = with_changes(SETTINGS, snapshot.documents.get(SETTINGS, {}))
    hidden = chosen.get("hidden-languages", "").split()
    chosen["hidden-languages"] = " ".join(code for code in hidden if code != language)
    if not keep_switches:
        chosen.pop("hidden-calculators", None)
    folder = reverse("editing:upload", args=["x"]).removesuffix("x.png")
    documents = {**snapshot.documents, SETTINGS: changes_to(SETTINGS, chosen)}
    return replace(snapshot, documents=documents, image_folder=folder)


def upload(request: HttpRequest, name: str) -> HttpResponse:
    return HttpResponse(bytes(get_object_or_404(Upload, pk=name).content), "image/png")
