"""The admin's home page, and its lists of texts, pages and questions."""

from collections import Counter
from contextlib import suppress
from typing import Any
from uuid import uuid4

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator

from calculators.editing import dead_links, drafts, outline, restoring, retired
from calculators.editing.listing import STATUSES, Listing
from calculators.editing.outline import Place
from calculators.editing.rendering import render_admin
from calculators.editing.search import plain, search
from calculators.editing.subjects import DocumentSubject, TextSubject, subject_of, title_of
from calculators.models import MOVED_FROM, Document, Text
from calculators.site.choices import form_names
from calculators.storage import store
from calculators.storage.documents import (
    DELETED,
    LANGUAGES,
    PAGES,
    QUESTIONS,
    SETTINGS,
    Values,
    documents,
)
from calculators.text.shipped import is_line

FOUND_LIMIT = 40
LISTED_LIMIT = 300


def home(request: HttpRequest) -> HttpResponse:
    unsaved = []
    for draft in drafts.own(request):
        with suppress(Http404):  # An upgrade may have retired its text.
            subject = subject_of(draft.subject)
            if not drafts.alike(draft.typed, subject.current):
                unsaved.append((_name(subject, draft.typed), subject.address))
    dead = [(subject_of(name), links) for name, links in dead_links.on_the_site().items()]
    context = {
        "title": "Your site",
        "drafts": unsaved,
        "dead_links": [(_name(each, each.current), each.address, links) for each, links in dead],
        "lost": restoring.awaiting_restore(),
        "moved": Document.objects.filter(replaces__has_key=MOVED_FROM).order_by("pk"),
        "retired": bool(retired.kept(request)),
    }
    return render_admin(request, "home", context)


def _name(subject: TextSubject | DocumentSubject, values: Values) -> str:
    if isinstance(subject, TextSubject):
        return Truncator(plain(values["wording"]) or subject.row.current).chars(80)
    return "Settings" if subject.kind == SETTINGS else title_of(values, subject.kind)


def texts(request: HttpRequest) -> HttpResponse:
    """The site's outline; or one section of it, or what a search or a filter finds."""
    asked, places = request.GET, outline.places()
    query, section = asked.get("q", "").strip(), asked.get("section")
    context: dict[str, Any] = {
        "title": "Texts",
        "asked": asked,
        "languages": LANGUAGES,
        "statuses": {name: label for name, (label, _test) in STATUSES.items()},
    }
    counts = Counter(places.values())
    if not (query or section or asked.get("status") in STATUSES):
        return render_admin(request, "texts", context | {"outline": _by_page(counts)})
    keys, limit = list(places), LISTED_LIMIT
    if section:
        if not (place := next((each for each in counts if each.slug == section), None)):
            raise Http404
        keys = [key for key in keys if places[key] == place]
        context |= {"title": place.section, "place": place, "beside": _by_page(counts)[place.page]}
    listing = Listing(asked.get("language", ""))
    keys = listing.with_status(keys, asked.get("status", ""))
    if query:
        keys, limit = listing.found(query, keys), FOUND_LIMIT
        context["documents"] = _found_documents(query)
    context["more"] = len(keys) > limit
    context["rows"] = [
        {
            "place": places[key],
            "caption": outline.caption(key),
            "cells": [(side, _excerpt(side.text)) for side in listing.cells(key)],
        }
        for key in keys[:limit]
    ]
    return render_admin(request, "texts", context)


def _by_page(counts: Counter[Place]) -> dict[str, list[tuple[Place, int]]]:
    pages: dict[str, list[tuple[Place, int]]] = {}
    for place, count in counts.items():
        pages.setdefault(place.page, []).append((place, count))
    return pages


def _excerpt(text: Text) -> str:
    words = text.current if is_line(text.key) else plain(text.current)
    words = words if any(map(str.isalnum, words)) else f"“{words}”"
    return words if len(words) <= 160 else f"{words[:159]}…"


def _found_documents(query: str) -> list[DocumentSubject]:
    changed = store.changed_documents()
    words = {
        f"{name} {field}": value
        for kind in (SETTINGS, PAGES, QUESTIONS)
        for name, values in documents(kind, changed).items()
        for field, value in values.items()
        if field.partition("-")[2] in LANGUAGES
    }
    names = dict.fromkeys(found.split()[0] for found in search(query, words))
    return [DocumentSubject(name) for name in list(names)[:5]]


def entries(request: HttpRequest, kind: str) -> HttpResponse:
    stored, calculators = Document.objects.only("replaces").in_bulk(), form_names()
    drafted = drafts.own(request).values_list("subject", flat=True)
    rows: list[dict[str, Any]] = [
        {
            "id": name,
            "title": title_of(values, kind),
            "where": calculators.get(values.get("calculator", ""), ""),
            "values": values,
            "written": [each for code, each in LANGUAGES.items() if f"title-{code}" in values],
            "outdated": name in stored and stored[name].outdated,
            "moved_from": name in stored and stored[name].moved_from,
            "draft": name in drafted,
        }
        for name, values in documents(kind, store.changed_documents()).items()
    ]
    order = ["", *calculators.values()]
    rows.sort(key=lambda row: (row["values"]["status"] == DELETED, order.index(row["where"])))
    return render_admin(request, "entries", {"title": kind.title(), "kind": kind, "rows": rows})


def add(request: HttpRequest, kind: str) -> HttpResponse:
    """A new entry is only an address until it is saved."""
    return redirect("editing:document", f"{kind}.{uuid4().hex[:12]}")
