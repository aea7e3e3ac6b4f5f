"""The page on which a text, the settings, a page or a question is edited."""

from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from calculators.editing import dead_links, document_page, drafts, text_page
from calculators.editing.actions import Outcome, act
from calculators.editing.rendering import render_admin
from calculators.editing.subjects import Subject, TextSubject, subject_of
from calculators.site.policy import content_policy
from calculators.storage.documents import LANGUAGES, PUBLISHED

_DONE: dict[str, str] = {
    Outcome.KEPT: "Your draft is kept. Visitors do not see it.",
    Outcome.DISCARDED: "Your draft is discarded.",
    Outcome.AGREED: "The languages are marked as agreeing.",
    Outcome.SAVED: "Saved. The site will show it within a few seconds.",
    Outcome.REVERTED: "Done. The site will follow within a few seconds.",
    Outcome.UNCHANGED: "Nothing had changed, so there was nothing to save.",
}
_DONE_OFF_THE_SITE = _DONE | {
    Outcome.SAVED: "Saved. Visitors will not see it until you publish it.",
    Outcome.REVERTED: "Done. It is off the site, and any link to it shows as plain words.",
}


def view(request: HttpRequest, pk: str) -> HttpResponse:
    subject = subject_of(pk)
    if request.method == "POST":
        return _answer(request, subject, act(request, subject))
    if "v" not in request.GET:
        # The version lives in the address: after Back, a browser refills the boxes as they were
        # typed, but takes hidden fields from the new page, which would pass for up to date.
        return redirect(f"{subject.address}?v={subject.version}")
    context = _shared(request, subject)
    draft = context["draft"]
    values = draft.typed if draft else subject.current
    context["dead_links"] = dead_links.within(values)
    if isinstance(subject, TextSubject):
        response = render_admin(request, "text", context | text_page.context(subject, values))
    else:
        values = values or subject.opening()
        if "publishing" in request.GET:
            values = {**values, "status": PUBLISHED}
        context |= document_page.context(
            subject, values, context["checked"], context["other_drafts"]
        )
        response = render_admin(request, "document", context)
    response["Content-Security-Policy"] = content_policy(frame_src="'self'")
    return response


def _answer(request: HttpRequest, subject: Subject, outcome: Outcome) -> HttpResponse:
    sent = request.POST
    if "beacon" in sent:
        return HttpResponse(status=208 if outcome is Outcome.KEPT_ALREADY else 204)
    if isinstance(subject, TextSubject) and sent.get("language") in LANGUAGES:
        return redirect("editing:text", f"{sent['language']}.{subject.row.key}")
    query = {"v": subject.version} | ({} if "preview" in sent else {"did": outcome})
    if outcome is Outcome.INVALID and "publish" in sent:
        query["publishing"] = "1"
    typed_well = (
        "preview" in sent and subject.form(drafts.latest_values(request, subject)).is_valid()
    )
    return redirect(f"{subject.address}?{urlencode(query)}{'#preview' if typed_well else '#'}")


def _shared(request: HttpRequest, subject: Subject) -> dict[str, Any]:
    kept, opened = drafts.over(request, subject), request.GET["v"]
    draft = kept[0] if kept else None
    did = request.GET.get("did", "") if opened == subject.version else ""
    version = draft.version if draft else opened
    on_site = subject.current.get("status", PUBLISHED) == PUBLISHED
    return {
        "subject": subject,
        "draft": draft,
        "other_drafts": kept[1:],
        "tab": drafts.new_tab(),
        "version": version,
        "stale": version != subject.version or did in (Outcome.CONFLICT, Outcome.UNMERGED),
        "did": did,
        "done": (_DONE if on_site else _DONE_OFF_THE_SITE).get(did),
        "checked": bool(draft) or did == Outcome.INVALID,
        "history": subject.history(),
        "languages": LANGUAGES,
        "frame": reverse("editing:preview", args=[subject.id]),
    }
