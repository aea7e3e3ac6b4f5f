"""The years in which Vietnamese custom puts off a wedding. All are lunar, and turn at Tết."""

from calculators.engines.charts import year_pillar
from calculators.engines.sources import Source, Sources

KIM_LAU = (1, 3, 6, 8)  # What is left of the age, divided by nine.
# The three years of each trine of births.
TAM_TAI = {
    "申子辰": "寅卯辰",
    "寅午戌": "申酉戌",
    "亥卯未": "巳午未",
    "巳酉丑": "亥子丑",
}

_GALA_CENTER = Source(
    "Gala Center",
    "https://galacenter.com.vn/tin-tuc/quan-niem-va-cach-tinh-tuoi-thai-tue-tam-tai-kim-lau-khi-cuoi-hoi",
)
SOURCES: Sources = {
    "KIM_LAU": (
        Source(
            "Tuổi Kim Lâu là gì?",
            "https://doisongxahoi.net/tuoi-kim-lau-la-gi-cach-tinh-tuoi-kim-lau-cua-nu",
        ),
    ),
    "TAM_TAI": (_GALA_CENTER,),
}


def lunar_age(birth_year: int, year: int) -> int:
    """Tuổi mụ: one at birth, and one more at each Tết."""
    return year - birth_year + 1


def kim_lau(birth_year: int, year: int) -> bool:
    """Custom looks at the bride's."""
    return lunar_age(birth_year, year) % 9 in KIM_LAU


def tam_tai(birth_year: int, year: int) -> bool:
    """Three years running in every twelve, for either of the two."""
    born, now = year_pillar(birth_year).branch, year_pillar(year).branch
    return any(born in trine and now in years for trine, years in TAM_TAI.items())
