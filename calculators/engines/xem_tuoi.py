"""Xem tuổi: two lunar birth years, compared on five criteria of up to two points each."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from itertools import count

from calculators.engines.charts import year_pillar
from calculators.engines.cycle import STEMS, Branch, Element, Pillar, Stem
from calculators.engines.luck import Sex
from calculators.engines.marrying_years import kim_lau, tam_tai
from calculators.engines.relations import TABLES, Relation
from calculators.engines.saju import Flow, look_up_elements
from calculators.engines.sounds import SOUNDS
from calculators.engines.sources import OURS, Source, Sources


class Criterion(StrEnum):
    MENH = "menh"  # The elements of the years' sounds.
    CAN = "can"  # Their stems.
    CHI = "chi"  # Their branches.
    CUNG = "cung"  # The two cung phi.
    THIEN_MENH = "thien-menh"  # The elements of those.


class Tie(StrEnum):
    """Between two stems, or two branches."""

    STEM_COMBINATION = "stem-combination"
    STEM_CONTROL = "stem-control"
    COMBINATION = "combination"
    TRINE = "trine"
    CLASH = "clash"
    HARM = "harm"
    PUNISHMENT = "punishment"
    SAME_BRANCH = "same-branch"
    NEUTRAL = "neutral"


class Cung(IntEnum):
    """The eight trigrams, by their numbers in the Lạc Thư square. None stands on its 5."""

    KHAM = 1
    KHON = 2
    CHAN = 3
    TON = 4
    CAN = 6
    DOAI = 7
    GEN = 8  # Cấn, which without its marks would be spelled as Càn is.
    LY = 9


class Star(StrEnum):
    """Du niên: the name of a pair of trigrams."""

    SINH_KHI = "sinh-khi"
    THIEN_Y = "thien-y"
    DIEN_NIEN = "dien-nien"
    PHUC_VI = "phuc-vi"
    TUYET_MENH = "tuyet-menh"
    NGU_QUY = "ngu-quy"
    LUC_SAT = "luc-sat"
    HOA_HAI = "hoa-hai"


class Band(StrEnum):
    HARMONIOUS = "harmonious"
    GOOD = "good"
    MIXED = "mixed"
    CONTRASTING = "contrasting"


@dataclass(frozen=True)
class Trigram:
    lines: int  # A bit for each, from the top down; 1 is unbroken.
    element: Element


Finding = Flow | Tie | Star

TRIGRAMS = {
    Cung.KHAM: Trigram(0b010, Element.WATER),
    Cung.KHON: Trigram(0b000, Element.EARTH),
    Cung.CHAN: Trigram(0b001, Element.WOOD),
    Cung.TON: Trigram(0b110, Element.WOOD),
    Cung.CAN: Trigram(0b111, Element.METAL),
    Cung.DOAI: Trigram(0b011, Element.METAL),
    Cung.GEN: Trigram(0b100, Element.EARTH),
    Cung.LY: Trigram(0b101, Element.FIRE),
}
STARS = {  # By the lines that differ.
    0b100: Star.SINH_KHI,
    0b011: Star.THIEN_Y,
    0b111: Star.DIEN_NIEN,
    0b000: Star.PHUC_VI,
    0b010: Star.TUYET_MENH,
    0b110: Star.NGU_QUY,
    0b101: Star.LUC_SAT,
    0b001: Star.HOA_HAI,
}
STEM_TIES = {
    Tie.STEM_COMBINATION: TABLES[Relation.STEM_COMBINATION],
    # Four apart, which is six apart from the other side.
    Tie.STEM_CONTROL: tuple(stem + STEMS[(i + 4) % 10] for i, stem in enumerate(STEMS)),
}
BRANCH_TIES = {  # The first that holds, so friction prevails: 巳申 also combine.
    Tie.CLASH: TABLES[Relation.CLASH],
    Tie.HARM: TABLES[Relation.HARM],
    Tie.PUNISHMENT: TABLES[Relation.PUNISHMENT],
    Tie.COMBINATION: TABLES[Relation.COMBINATION],
    Tie.TRINE: TABLES[Relation.TRINE],
}
FULL_POINTS = 2
POINTS: dict[Finding, int] = {
    Flow.FEEDS: 2,
    Flow.SAME: 1,
    Flow.CONTROLS: 0,
    **dict.fromkeys((Tie.STEM_COMBINATION, Tie.COMBINATION, Tie.TRINE), 2),
    **dict.fromkeys((Tie.SAME_BRANCH, Tie.NEUTRAL), 1),
    **dict.fromkeys((Tie.STEM_CONTROL, Tie.CLASH, Tie.HARM, Tie.PUNISHMENT), 0),
    **dict.fromkeys((Star.SINH_KHI, Star.THIEN_Y, Star.DIEN_NIEN, Star.PHUC_VI), 2),
    **dict.fromkeys((Star.TUYET_MENH, Star.NGU_QUY, Star.LUC_SAT, Star.HOA_HAI), 0),
}
TOP_SCORE = FULL_POINTS * len(Criterion)
THRESHOLDS = {Band.HARMONIOUS: 8, Band.GOOD: 6, Band.MIXED: 4, Band.CONTRASTING: 0}

_CALCULATORS = Source("Xem tuổi vợ chồng")  # As Vietnam's public calculators have it.
SOURCES: Sources = {
    "POINTS": (_CALCULATORS,),
    "STEM_TIES": (_CALCULATORS,),
    "BRANCH_TIES": (_CALCULATORS,),
    "TRIGRAMS": (
        _CALCULATORS,
        Source("Discover your Ming Gua", "https://feng-shui.consulting/discover-your-ming-gua"),
    ),
    "STARS": (
        _CALCULATORS,
        Source(
            "Bát quái hợp hôn", "https://blogdacthoi.blogspot.com/2015/08/bat-quai-hop-hon.html"
        ),
    ),
    "THRESHOLDS": (OURS,),
}


@dataclass(frozen=True)
class Tuoi:
    """All that the method knows of a person."""

    year: int  # Lunar: it turns at Tết.
    sex: Sex

    @property
    def pillar(self) -> Pillar:
        return year_pillar(self.year)

    @property
    def menh(self) -> Element:
        return SOUNDS[self.pillar].element

    @property
    def number(self) -> int:
        """From 1 to 9. It counts down the years for a man, and up for a woman."""
        return (2 - self.year if self.sex is Sex.MALE else self.year + 4) % 9 or 9

    @property
    def cung(self) -> Cung:
        if self.number == 5:
            return Cung.KHON if self.sex is Sex.MALE else Cung.GEN
        return Cung(self.number)

    @property
    def thien_menh(self) -> Element:
        return TRIGRAMS[self.cung].element

    @property
    def minds_kim_lau(self) -> bool:
        """Custom looks at a bride's: so at both of two brides', and at neither of two grooms'."""
        return self.sex is Sex.FEMALE


@dataclass(frozen=True)
class TuoiMatch:
    findings: dict[Criterion, Finding]

    @property
    def points(self) -> dict[Criterion, int]:
        return {criterion: POINTS[found] for criterion, found in self.findings.items()}

    @property
    def score(self) -> int:
        return sum(self.points.values())

    @property
    def band(self) -> Band:
        return band_for(self.score)


def match(a: Tuoi, b: Tuoi) -> TuoiMatch:
    return TuoiMatch(
        {
            Criterion.MENH: look_up_elements(a.menh, b.menh).flow,
            Criterion.CAN: stem_tie(a.pillar.stem, b.pillar.stem),
            Criterion.CHI: branch_tie(a.pillar.branch, b.pillar.branch),
            Criterion.CUNG: star(a.cung, b.cung),
            Criterion.THIEN_MENH: look_up_elements(a.thien_menh, b.thien_menh).flow,
        }
    )


def stem_tie(a: Stem, b: Stem) -> Tie:
    return Tie.NEUTRAL if a is b else _first_tie(STEM_TIES, a, b)


def branch_tie(a: Branch, b: Branch) -> Tie:
    return Tie.SAME_BRANCH if a is b else _first_tie(BRANCH_TIES, a, b)


def _first_tie(ties: dict[Tie, tuple[str, ...]], a: str, b: str) -> Tie:
    for tie, groups in ties.items():
        if any(a in group and b in group for group in groups):
            return tie
    return Tie.NEUTRAL


def star(a: Cung, b: Cung) -> Star:
    return STARS[TRIGRAMS[a].lines ^ TRIGRAMS[b].lines]


def band_for(score: int) -> Band:
    return next(band for band, lowest in THRESHOLDS.items() if score >= lowest)


def is_clear(a: Tuoi, b: Tuoi, year: int) -> bool:
    """Of a bride's Kim Lâu, and of either one's tam tai."""
    return not any(
        tam_tai(one.year, year) or (one.minds_kim_lau and kim_lau(one.year, year)) for one in (a, b)
    )


def clear_years(a: Tuoi, b: Tuoi, start: int) -> Iterator[int]:
    """Without end: the two cycles repeat together every 36 years, and never fill them."""
    return (year for year in count(start) if is_clear(a, b, year))
