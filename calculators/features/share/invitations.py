"""One person seals their birth, and the other adds theirs. No form here ever holds both, so no
error or question can speak of the other's."""

from dataclasses import dataclass

from calculators.births.forms.party import PartyForm
from calculators.births.party import Party
from calculators.births.query import query
from calculators.births.traditions import BAZI, SAJU
from calculators.features.share.tokens import seal
from calculators.forms.query import Query
from calculators.pages.cast import Cast
from calculators.text.lookup import worded


class _OwnBirthForm(PartyForm):
    def __init__(self, data: Query | None = None) -> None:
        super().__init__(data)
        self.people[0].alone = False  # They are asked what either of a pair is, and no more.

    def heading_of(self, key: str) -> str:
        return worded("share.invite.you.label")


class BaziInviteForm(_OwnBirthForm):
    tradition, keys, options = BAZI, "a", ("scenario", "clock", "day-boundary")


class SajuInviteForm(_OwnBirthForm):
    tradition, keys = SAJU, "a"


class BaziAnswerForm(BaziInviteForm):
    keys = "b"


class SajuAnswerForm(SajuInviteForm):
    keys = "b"


ANSWER_FORMS: dict[str, type[PartyForm]] = {  # By a token's kind.
    "bazi-invite": BaziAnswerForm,
    "saju-invite": SajuAnswerForm,
}


@dataclass(frozen=True)
class Invitation:
    party: Party  # Of whoever invites.

    @property
    def cast(self) -> Cast:
        return Cast(self.party)

    @property
    def token(self) -> str | None:
        return seal(f"{self.party.tradition.key}-invite", query(self.party))
