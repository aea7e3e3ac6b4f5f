"""The forms that make an invitation. `site/sealed.py` opens what has been sealed."""

from calculators.births.forms.party import PartyForm
from calculators.features.bazi import views as bazi
from calculators.features.saju import views as saju
from calculators.features.share.invitations import BaziInviteForm, Invitation, SajuInviteForm
from calculators.pages import pictures
from calculators.pages.page import Page

# No sitemap or menu can list these two, so they are not among the PAGES.
SEALED = Page(name="sealed", route="s/<token>/", template="", copy="share.page")
INVITATION = Page(
    name="invitation",
    route="i/<token>/",
    template="share/answer.jinja",
    copy="share.answer",
    fields="share/answer_form.jinja",
)


def _invite(key: str, slug: str, form: type[PartyForm]) -> Page:
    return Page(
        name=f"{key}-invite",
        route=f"{slug}/invite/",
        template="share/invitation.jinja",
        copy=f"share.invite.{key}",
        form=form,
        fields="share/invite_form.jinja",
        submit="share.invite.submit.label",
        read=Invitation,
        calculator=key,
        examples=("a-name=Mina&a-year=1988&a-month=11&a-day=2&a-time=09:30&a-place=Seoul",),
    )


ORDER = 75
PAGES = (
    _invite("bazi", bazi.SLUG, BaziInviteForm),
    _invite("saju", saju.SLUG, SajuInviteForm),
    pictures.OF_THE_SITE,
)
