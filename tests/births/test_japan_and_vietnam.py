"""Births as they are given in Japan and Vietnam."""

import datetime as dt
import unicodedata
from random import Random

import pytest
from babel.dates import format_date, format_time
from django.core.exceptions import ValidationError

from calculators.births.forms.pillars import parse_pillars
from calculators.births.forms.times import parse_time
from calculators.features.almanac.forms import DateForm
from calculators.forms.fields import tidy, without_accents
from calculators.forms.problems import problems
from calculators.text.active import speaking
from calculators.text.lookup import worded
from tests.births.support import answered, dates_offered, filled, member, problem


def as_typed(text):
    """As it is, decomposed as a Mac may send it, and in capitals."""
    return {text, unicodedata.normalize("NFD", text), text.upper()}


def also_unmarked(text):
    return as_typed(text) | {without_accents(text).replace("đ", "d")}


DATES = {
    "1988-11-02": [
        *(
            "昭和63年11月2日",
            "S63.11.2",
            "Ｓ６３．１１．２",
            "S.63/11/02",
            "S631102",
            "昭63・11・2",
        ),
        *(
            "㍼63年11月2日生まれ",
            "昭和六十三年十一月二日",
            "昭和六拾参年拾壱月弐日",
            "Showa 63.11.2",
        ),
        *("1988(昭和63)年11月2日", "昭和63年（1988年）11月2日", "西暦1988年11月2日 水曜"),
    ],
    "1995-06-12": [
        *(
            "H7/6/12",
            "1995年6月12日(月)",
            "1995ー6ー12",
            "ngày 12 tháng 6 năm 1995",
            "ngày 12/6/1995",
        ),
        *("Thứ Hai, 12 tháng 6, 1995", "thứ 2, ngày 12-06-1995", "sinh ngày 12 tháng sáu năm 1995"),
        *("12 tháng 6/1995", "ngày 12/6/1995 (dương lịch)"),
    ],
    "1995-05-05": ["ngày năm tháng năm năm 1995", "mùng 5 tháng 5 năm 1995 DL"],
    "1912-07-30": ["明治45年7月30日", "大正元年7月30日"],
    "1989-01-07": ["昭和64年1月7日"],
    "1989-01-08": ["平成元年1月8日", "H元.1.8"],
    "2019-04-30": ["平成31年4月30日"],
    "2019-05-01": ["令和元年5月1日", "㋿1年5月1日", "R1.5.1"],
}


@pytest.mark.parametrize(("typed", "read"), [(t, read) for read in DATES for t in DATES[read]])
def test_a_whole_date(typed, read):
    for text in also_unmarked(typed):
        assert str(member(filled(year=text, clock="wall")).birth.date) == read


@pytest.mark.parametrize(
    "fields",
    [
        ("平成元年", "六月", "１２日"),
        ("1989(平成元)", "6", "12"),
        ("năm 1989", "tháng 6", "ngày 12"),
    ],
)
def test_a_date_in_three_fields(fields):
    form = filled(**dict(zip(("year", "month", "day"), fields, strict=True)))
    assert str(member(form).birth.date) == "1989-06-12"


@pytest.mark.parametrize(
    ("year", "month", "day", "cause", "era", "edge", "offered"),
    [
        ("昭和65年", 3, 1, "ended", "showa", "7 January 1989", "1990-03-01"),
        ("昭和64年", 1, 8, "ended", "showa", "7 January 1989", "1989-01-08"),
        ("平成元年", 1, 7, "not-begun", "heisei", "8 January 1989", "1989-01-07"),
        ("平成31年", 5, 1, "ended", "heisei", "30 April 2019", "2019-05-01"),
        ("令和元年", 4, 30, "not-begun", "reiwa", "1 May 2019", "2019-04-30"),
    ],
)
def test_a_date_that_its_era_never_had(year, month, day, cause, era, edge, offered):
    message = worded(f"eras.{cause}.label", era=worded(f"eras.{era}.label"), date=edge)
    whole = f"{year}{month}月{day}日"
    for form in filled(year=whole), filled(year=year, month=str(month), day=str(day)):
        assert (problem(form).code, problem(form).message) == ("no-such-era-date", message)
        assert dates_offered(form) == [offered]
    assert DateForm({"date": whole}).errors["date"] == [message]


@pytest.mark.parametrize("fields", [{"year": "63", "month": "11", "day": "2"}, {"year": "63.11.2"}])
def test_a_bare_63_offers_showa_and_no_era_that_has_not_lasted_so_long(fields):
    labels = " ".join(choice.label for choice in problem(filled(**fields)).choices)
    named = [
        era
        for era in ("taisho", "showa", "heisei", "reiwa")
        if worded(f"eras.{era}.label") in labels
    ]
    assert named == ["showa"]
    assert "1988-11-02" in dates_offered(filled(**fields))


@pytest.mark.parametrize(
    ("language", "years"), [("ja", [1963, 1988, 1974, 2063]), ("zh-hant", [1963, 1974, 1988, 2063])]
)
def test_the_readers_own_era_is_offered_first_and_a_year_to_come_last(language, years):
    with speaking(language):
        offered = dates_offered(filled(year="63", month="11", day="2"))
    assert offered == [f"{year}-11-02" for year in years]


def test_numbers_alone_do_not_say_that_the_day_is_first():
    assert dates_offered(filled(year="12/6/1995")) == ["1995-06-12", "1995-12-06"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [  # In 1985, Tết was on 21 January and a leap second month began on 21 March.
        ("mùng 5 tháng Giêng năm 1985", "1985-01-25"),
        ("rằm tháng Giêng 1985", "1985-02-04"),
        ("ngày 1 tháng 2 nhuận năm 1985", "1985-03-21"),
        ("mồng một tháng hai (nhuận) năm 1985 âm lịch", "1985-03-21"),
        ("15/1/1985 ÂL", "1985-02-04"),
        ("Âm lịch: 1/1/1985", "1985-01-21"),
    ],
)
def test_vietnamese_lunar_words_mean_vietnams_calendar(typed, read):
    for text in also_unmarked(typed):
        assert dates_offered(filled(year=text, clock="wall")) == [read]
        assert str(DateForm({"date": text}).fields["date"].clean(text)) == read


def test_thang_chap_is_the_twelfth_month():
    (lunar,) = answered(filled(year="1990", month="tháng Chạp", day="23"))
    date = member(lunar).person.date
    assert (date.calendar, date.month) == ("vietnamese-lunar", 12)


def test_mung_is_said_of_either_calendar():
    whole = "mùng 2 tháng 1 năm 1985"
    for form in filled(year=whole), filled(year="1985", month="1", day="mùng 2"):
        assert dates_offered(form) == ["1985-01-22", "1985-01-02"]
    assert problems(DateForm({"date": whole}))["date"].code == "ambiguous-date"


TIMES = {
    "14:30:00": [
        *(
            "午後2時30分",
            "午後二時半ごろ",
            "１４時３０分",
            "昼の2時半",
            "14h30",
            "14g30",
            "14h30p",
            "14:30h",
        ),
        *("2 giờ rưỡi chiều", "khoảng 2h30 buổi chiều", "hai rưỡi chiều", "lúc 14 giờ 30 phút"),
    ],
    "02:30:00": ["2時半", "未明2時半", "2g30", "2 giờ rưỡi sáng", "2h30 đêm"],
    "02:45:00": ["3 giờ kém 15", "3h kém 15 phút sáng"],
    "12:45:00": ["1 giờ kém 15 chiều", "午後0時45分"],
    "23:45:00": ["12 giờ kém 15 đêm", "夜11時45分"],
    "12:00:00": ["正午", "正午頃", "12 giờ trưa"],
    "13:00:00": ["1 giờ trưa"],
    "00:10:00": ["午前0時10分", "0h10 sáng"],
    "wu": ["午の刻", "うまの刻", "giờ Ngọ", "giờ Canh Ngọ", "giờ Ngọ (11h-13h)"],
    "mao": ["giờ Mão", "giờ Mẹo"],
}


@pytest.mark.parametrize(("typed", "read"), [(t, read) for read in TIMES for t in TIMES[read]])
def test_a_time(typed, read):
    assert {str(parse_time(tidy(text))) for text in also_unmarked(typed)} == {read}


@pytest.mark.parametrize(
    ("typed", "code", "offered"),
    [
        ("giờ Tý", "ambiguous-time", ["early-zi", "late-zi"]),
        ("giờ Tí", "ambiguous-time", ["early-zi", "late-zi"]),
        ("gio Ty", "ambiguous-time", ["early-zi", "late-zi", "si"]),
        ("giờ Ti", "ambiguous-time", ["early-zi", "late-zi", "si"]),
        ("12 giờ đêm", "ambiguous-time", []),
        ("12 giờ sáng", "ambiguous-time", []),
        ("午後12時", "ambiguous-time", []),
        ("nửa đêm", "hour-24", []),
        ("0 giờ kém 15", "invalid", []),
        ("2時10分前", "invalid", []),  # 1:50 to some, and just before 2:10 to others.
    ],
)
def test_a_time_in_doubt(typed, code, offered):
    for text in as_typed(typed):
        with pytest.raises(ValidationError) as raised:
            parse_time(tidy(text))
        assert raised.value.code == code
        assert [c.set["time"] for c in getattr(raised.value, "choices", ())] == offered


def test_a_dot_below_makes_ty_the_snake():
    typed = as_typed("giờ Tỵ") | as_typed("Tị")
    assert {parse_time(tidy(text)) for text in typed} == {"si"}


def test_a_stem_tells_which_ty_a_pillar_has():
    for text in also_unmarked("năm Giáp Tý, tháng Kỷ Tỵ, ngày Đinh Mão"):
        assert parse_pillars(tidy(text)) == parse_pillars("甲子 己巳 丁卯")


@pytest.mark.parametrize(
    "typed",
    [
        *("平成7年6月12日(月)午後2時30分", "H7.6.12 14:30", "1995年6月12日の午後2時半"),
        *("14h30 ngày 12/6/1995", "ngày 12 tháng 6 năm 1995 lúc 2 giờ rưỡi chiều"),
    ],
)
def test_a_time_on_either_side_of_its_date(typed):
    assert member(filled(year=typed, clock="wall")).birth.wall == dt.datetime(1995, 6, 12, 14, 30)


@pytest.mark.parametrize("locale", ["ja_JP", "vi_VN"])
def test_dates_and_times_as_the_cldr_writes_them(locale):
    random = Random(locale)
    for style in ["medium", "long", "full"] * 8:
        wall = dt.datetime(1930, 1, 1) + dt.timedelta(minutes=random.randrange(46_000_000))
        date, time = format_date(wall, style, locale), format_time(wall, "short", locale=locale)
        assert member(filled(year=date, time=time, clock="wall")).birth.wall == wall
