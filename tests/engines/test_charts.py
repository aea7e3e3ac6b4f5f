from datetime import UTC, date, datetime, timedelta
from random import Random

from lunar_python import Solar
from lunar_python.util import LunarUtil

from calculators.engines.charts import DayBoundary, chart, opening_term
from calculators.engines.clocks import Birth
from calculators.engines.cycle import BRANCHES, STEMS
from calculators.replay import ephemeris
from calculators.replay.cases import uniform
from calculators.verification.comparison import engine_chart

TERMS = "立春 驚蟄 清明 立夏 芒種 小暑 立秋 白露 寒露 立冬 大雪 小寒"
MONTH_OPENED_BY = dict(zip(TERMS.split(), "寅卯辰巳午未申酉戌亥子丑", strict=True))


def test_pillars_equal_lunar_pythons_eight_char_under_both_day_boundaries():
    random = Random(2)
    for number in range(400):
        moment = uniform(random)
        if number % 4 == 0:
            moment = moment.replace(hour=random.choice((23, 0)))
        theirs = Solar.fromYmdHms(*moment.timetuple()[:6]).getLunar().getEightChar()
        for boundary, sect in ((DayBoundary.ZI_HOUR, 1), (DayBoundary.MIDNIGHT, 2)):
            theirs.setSect(sect)
            ours = engine_chart(moment, day_boundary=boundary).pillars.values()
            assert " ".join(map(str, ours)) == theirs.toString(), moment


def year_and_month(year, branch):
    """By the almanac's rules: 4 CE was 甲子, and a 甲 or 己 year opens with 丙寅 (五虎遁)."""
    month_stem = ((year - 4) % 5 * 2 + 2 + "寅卯辰巳午未申酉戌亥子丑".index(branch)) % 10
    return STEMS[(year - 4) % 10] + BRANCHES[(year - 4) % 12], STEMS[month_stem] + branch


def test_year_and_month_are_right_on_each_side_of_every_term_of_the_ephemeris():
    def at(utc):
        found = chart(Birth(utc.date(), utc.time(), UTC))
        return str(found.year), str(found.month)

    before = year_and_month(1899, "子")
    assert len(ephemeris.terms()) == 2400
    for name, instant in ephemeris.terms():
        margin = timedelta(minutes=1 if instant.year <= 2049 else 3)
        after = year_and_month(instant.year - (name == "小寒"), MONTH_OPENED_BY[name])
        assert (at(instant - margin), at(instant + margin)) == (before, after), instant
        before = after


def test_the_second_of_a_term_belongs_to_the_new_period():
    lichun = Solar.fromYmd(2024, 6, 1).getLunar().getJieQiTable()["立春"]
    moment = datetime.fromisoformat(lichun.toYmdHms())
    assert str(engine_chart(moment).year) == "甲辰"
    assert str(engine_chart(moment - timedelta(seconds=1)).year) == "癸卯"


def test_the_hour_from_23_belongs_to_the_coming_day_under_both_boundaries():
    late = datetime(2024, 3, 10, 23, 30)
    found = [engine_chart(late, day_boundary=boundary) for boundary in DayBoundary]
    assert [(str(one.day), str(one.hour)) for one in found] == [("甲戌", "甲子"), ("癸酉", "甲子")]


def test_new_years_day_lies_in_the_month_that_last_december_opened():
    name, began = opening_term(datetime(2000, 1, 1))
    assert (name, began.date()) == ("大雪", date(1999, 12, 7))


def test_hidden_stems_and_elements_are_lunar_pythons():
    assert {b: list(b.hidden_stems) for b in BRANCHES} == LunarUtil.ZHI_HIDE_GAN
    assert {b: b.element for b in BRANCHES} == LunarUtil.WU_XING_ZHI
    assert {s: s.element for s in STEMS} == LunarUtil.WU_XING_GAN
