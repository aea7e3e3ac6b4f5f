"""What a result offers to pass on: a link, an invitation and pictures."""

from dataclasses import dataclass

from calculators.diagrams.cards.font import lettered
from calculators.features.share.tokens import seal
from calculators.features.share.views import INVITATION, SEALED
from calculators.pages.links import url
from calculators.pages.page import Page
from calculators.site.frame import Frame
from calculators.site.registry import PAGES
from calculators.storage import seal_keys
from calculators.storage.owned import site

_INVITES = {"bazi": "bazi-invite", "sheet": "bazi-invite", "saju": "saju-invite"}


@dataclass(frozen=True)
class Sharing:
    frame: Frame

    @property
    def sealed_as(self) -> Page | None:
        """None for a page with no births, and while its reading cannot be sealed."""
        page = self.frame.page and PAGES.get(self.frame.page.sealed_as)
        return page if page and _is_shown(page) and seal_keys.held() else None

    @property
    def dateless_query(self) -> str | None:
        return getattr(self.frame.result, "dateless_query", None)

    @property
    def hides_births(self) -> bool:
        """Whether `link` holds not even a year of birth, so that one tap may send it."""
        return bool(self.sealed_as) or "a-year" not in self.frame.query

    @property
    def link(self) -> str:
        frame = self.frame
        if (page := self.sealed_as) and (token := seal(page.name, frame.read_by(page))):
            return frame.origin + url(SEALED.name, token=token)
        if query := self.dateless_query:
            return frame.origin + frame.path + query
        return frame.address

    def invitation(self, token: str) -> str:
        return self.frame.origin + url(INVITATION.name, token=token)

    @property
    def invite_link(self) -> str | None:
        """To the form that makes an invitation, with this page's first person filled in."""
        page = self.sealed_as and PAGES.get(_INVITES.get(self.sealed_as.name, ""))
        if not page or not _is_shown(page):
            return None
        return url(page.name) + Frame(query=self.frame.read_by(page)).edit_link

    @property
    def nicknames(self) -> list[str]:
        """Those that a picture could show. One that it cannot letter is empty."""
        if party := getattr(self.frame.result, "party", None):
            return [lettered(person.name) for person in party.people]
        return [lettered(self.frame.query.get(name, "")) for name in ("name1", "name2")]


def _is_shown(page: Page) -> bool:
    return page.calculator not in site().hidden
