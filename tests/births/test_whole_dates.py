"""A whole date, pasted into the year field."""

import datetime as dt
from random import Random

import pytest
from babel.dates import format_date, format_datetime

from tests.births.support import answered, dates_offered, filled, member, problem

LOCALES = ("en_US", "en_GB", "en_CA", "en_IN", "ko_KR", "zh_CN", "zh_TW", "zh_HK", "ja_JP")


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "19881102",
            "1988-11-02",
            "1988/11/2",
            "1988. 11. 2.",
            "1988. 11. 2. (수)",
            "１９８８．１１．２",
        ),
        *("1988年11月2日", "一九八八年十一月二日", "公历1988年11月2日", "1988년 11월 2일생"),
        *("民國77年11月2日", "民國 77.11.2", "단기 4321년 11월 2일"),
        *("2 Nov 1988", "November 2nd, 1988", "Wed, 2 November 1988", "02-NOV-1988"),
    ],
)
def test_a_date_with_one_reading_is_read(typed):
    assert str(member(filled(year=typed)).birth.date) == "1988-11-02"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("02/11/1988", ["1988-11-02", "1988-02-11"]),
        ("881102", ["1988-11-02", "1999-11-02", "2088-11-02"]),  # The second is ROC 88.
        ("2-Nov-88", ["1988-11-02", "2088-11-02"]),
        ("1050302", ["2016-03-02"]),
        ("105/3/2", ["2016-03-02"]),
        ("60年11月2日", ["1960-11-02", "1971-11-02", "1985-11-02", "2060-11-02"]),  # ROC, 昭和.
        ("25/11/88", ["1988-11-25", "2088-11-25"]),
        ("4321.11.2", ["1988-11-02"]),
    ],
)
def test_a_date_in_doubt_is_a_question(typed, offered):
    assert dates_offered(filled(year=typed)) == offered


@pytest.mark.parametrize("style", ["short", "medium", "long", "full"])
@pytest.mark.parametrize("locale", LOCALES)
def test_dates_as_the_cldr_writes_them_are_read_or_offered(locale, style):
    random = Random(locale + style)
    for _ in range(8):
        day = dt.date(1930, 1, 1) + dt.timedelta(random.randrange(32_000))
        form = filled(year=format_date(day, style, locale), clock="wall")
        if form.is_valid() or style != "short":
            assert member(form).birth.date == day
        else:
            assert str(day) in dates_offered(form)


@pytest.mark.parametrize("style", ["short", "medium"])
@pytest.mark.parametrize("locale", LOCALES)
def test_a_time_pasted_with_the_date_is_kept(locale, style):
    random = Random(locale + style)
    for _ in range(8):
        wall = dt.datetime(1930, 1, 1) + dt.timedelta(minutes=random.randrange(46_000_000))
        form = filled(year=format_datetime(wall, style, locale=locale), clock="wall")
        readings = [form] if form.is_valid() else answered(form)
        assert wall in [member(each).birth.wall for each in readings]


def test_a_lunar_date_with_its_double_hour():
    form = filled(year="农历1988年九月廿三巳时", calendar="chinese-lunar")
    assert (str(member(form).birth.date), member(form).person.time) == ("1988-11-02", "si")


@pytest.mark.parametrize("typed", ["음력 88.9.23", "1988.9.23(음)", "1988年九月廿三"])
def test_no_answer_turns_a_lunar_date_into_a_gregorian_one(typed):
    form = filled(year=typed)
    assert problem(form).code == "needs-lunar-calendar"
    lunar = answered(form)[1]
    assert str(member(lunar if lunar.is_valid() else answered(lunar)[0]).birth.date) == "1988-11-02"


def test_a_gregorian_date_under_a_lunar_calendar_is_a_question():
    form = filled(year="양력 1988.11.2", calendar="korean-lunar", leap="on")
    assert dates_offered(form) == ["1988-11-02"]


def test_a_wrong_leap_month_in_a_pasted_date_is_mended_in_one_tap():
    form = filled(year="2020年闰五月初一", calendar="chinese-lunar")
    assert dates_offered(form) == ["2020-06-21", "2020-05-23"]


def test_a_date_pasted_over_another_is_a_question():
    assert dates_offered(filled(year="1990-05-06", month="11", day="2")) == ["1990-05-06"]


@pytest.mark.parametrize(
    "fields",
    [
        {"year": "1988/11"},
        {"year": "1988112"},
        {"year": "32449"},  # A spreadsheet's day number,
        {"year": "1988-11-02 00:00:00"},  # and its midnight that stands for no time.
        {"year": "1988-11-02 09:30", "time": "10:00"},
    ],
)
def test_what_is_not_a_date_gets_one_message(fields):
    assert "or a whole date like 1988-11-02" in problem(filled(**fields)).message


@pytest.mark.parametrize(
    ("year", "offered"),
    [
        ("77", [1977, 1988, 2077]),
        ("00", [1900, 2000]),
        ("100", [2011]),
        ("105", [2016]),
        ("4321", [1988]),
    ],
)
def test_a_year_of_another_era_needs_only_the_number_pad(year, offered):
    assert dates_offered(filled(year=year, month="11", day="2")) == [f"{y}-11-02" for y in offered]


@pytest.mark.parametrize(
    ("typed", "calendar", "read"),
    [
        ("25/11/1988", "gregorian", "1988-11-25"),
        ("19000131", "gregorian", "1900-01-31"),
        ("20991231", "gregorian", "2099-12-31"),
        ("18991201", "chinese-lunar", "1900-01-01"),
    ],
)
def test_bare_numbers_with_one_reading_are_read_to_the_ends_of_the_range(typed, calendar, read):
    assert str(member(filled(year=typed, calendar=calendar)).birth.date) == read


def test_a_doubtful_time_pasted_with_the_date_is_asked_about_in_its_own_field():
    form = filled(year="1988-11-02 24:00")
    assert problem(form).code == "hour-24"
    (person,) = form.people
    shown = person.shown(form.data)
    assert (shown["a-year"], shown["a-time"]) == ("1988-11-02", "24:00")
