"""Input as people really type it."""

import pytest

from calculators.births.forms.dates import Part
from calculators.births.forms.party import BaziForm
from calculators.births.forms.whole_dates import WholeDate
from calculators.forms.problems import problems
from calculators.languages import LANGUAGES
from calculators.text.active import speaking
from calculators.text.lookup import worded
from tests.births.support import filled, member, problem

CLEAN = {"a-year": "1988", "a-month": "11", "a-day": "2", "a-place": "Seoul"}
OTHER = {"b-year": "1996", "b-month": "6", "b-day": "8"}


def form_with(**fields):
    form = BaziForm(CLEAN | OTHER | {f"a-{name}": text for name, text in fields.items()})
    form.is_valid()
    return form


def messages_of(form):
    return [one.message for one in problems(form).values()]


SPELLINGS = {
    ("year", "1988"): [
        " 1988 ",
        "01988",
        "１９８８",
        "1988년",
        "1988 年",
        "一九八八年",
        "\u200e1988",
        "١٩٨٨",
        *("民國77年", "民国 77", "中華民國七十七年", "民77", "ROC 77", "단기 4321년", "檀紀4321"),
        *("西元1988年", "公元1988", "서기 1988년"),
    ],
    ("year", "2011"): ["民國一百年"],
    ("year", "2012"): ["民國101年", "民國一百零一年", "二〇一二年", "二○一二"],
    ("year", "1912"): ["民國元年"],
    ("month", "11"): ["011", "11月", "11월", "１１", "November", "nov", "NOV.", "十一月"],
    ("month", "9"): ["09", "Sept", "九月"],
    ("day", "2"): ["02", "2nd", "2일", "2日", "2号", "２", "2."],
    ("day", "23"): ["二十三", "23rd"],
    ("time", "09:05"): [
        "9:05",
        "0905",
        "905",
        "09.05",
        "9 05",
        "９：０５",
        "9:05 a.m.",
        "9시 5분",
        "上午9点05分",
    ],
    ("time", "09:00"): [
        "about 9am",
        "약 9시",
        "大约9点",
        "早9点",
        "9 o'clock in the morning",
        "0900hrs",
    ],
    ("time", "09:05:30"): ["09:05:30", "9시 5분 30초"],
    ("time", "14:30"): [
        *(
            "2:30 pm",
            "2:30PM",
            "14:30 pm",
            "오후 2:30",
            "14시 30분",
            "오후 2시 반",
            "14h30",
            "오후 두시 반쯤",
        ),
        *("下午2:30", "14点30分", "14點30", "下午两点半"),
    ],
    ("time", "00:10"): ["12:10 AM", "0:10", "오전 12:10", "上午0:10", "凌晨12点10分"],
    ("time", "12:00"): ["12 pm", "noon", "12 noon", "中午12点", "오후 12시"],
    ("time", "01:00"): ["1 in the morning", "밤 1시"],
    ("time", "10:30"): ["낮 10시 반"],
    ("time", "12:30"): ["12:30 in the afternoon"],
    ("time", "16:00"): ["傍晚4点"],
    ("time", "18:00"): ["6 at night"],
    ("time", "03:15"): ["三点一刻", "半夜3点15分"],
    ("time", "23:00"): ["11pm", "밤 11시", "밤 열한 시경", "晚上十一点", "晚11点", "11 at night"],
    ("zone", "+08:00"): ["+8", " 08:00", "UTC+8", "gmt +0800", "＋８"],
    ("zone", "+05:30"): ["+5.5", "+530"],
    ("zone", "-03:30"): ["−03:30", "UTC-3:30"],
    ("zone", "America/New_York"): ["america/new york"],
    ("longitude", "126.5"): ["126,5", "126.5°E", "E126.5", "126°30′", "东经126.5度", "+126.5"],
    ("longitude", "-74.0"): ["74W", "−74", "74° west", "서경 74도"],
}


@pytest.mark.parametrize(
    ("field", "typed", "clean"),
    [(field, typed, clean) for (field, clean), ways in SPELLINGS.items() for typed in ways],
)
def test_each_spelling_reads_as_the_clean_one(field, typed, clean):
    form = form_with(**{field: typed})
    assert form.errors == {}
    assert form.query()[f"a-{field}"] == clean


DOUBLE_HOURS = {
    "si": [
        *("巳时", "巳時", "巳", "已时", "癸巳时", "上午巳时", "巳时(9-11点)", "巳时 9:00-11:00"),
        *("사시", "사시(巳時)", "계사시", "사시(09:30~11:30)", "sì shí", "Hour of the Snake"),
    ],
    "wu": ["午时", "午时三刻", "中午午时", "오시", "오시생", "horse hour"],
    "yin": ["새벽 인시", "凌晨寅时"],
    "shen": ["신시", "임신시"],
    "wei": ["신미시", "hour of the sheep", "Ram"],
    "early-zi": ["早子时", "早子時", "조자시"],
    "late-zi": ["晚子时", "夜子時", "야자시"],
}


@pytest.mark.parametrize(
    ("typed", "hour"), [(typed, hour) for hour, ways in DOUBLE_HOURS.items() for typed in ways]
)
def test_each_name_of_a_double_hour(typed, hour):
    assert form_with(time=typed).query()["a-hour"] == hour


@pytest.mark.parametrize(
    "typed",
    [
        *("giờ Ngọ (9h-11h)", "午时（9点-11点）", "午时 23:00-1:00", "未时(01:00-03:00)"),
        *("오시(巳時)", "오시(09:30~11:30)", "horse (snake)", "早子时(23-24点)", "上午巳时(7-9点)"),
    ],
)
def test_an_aside_that_gives_another_hour_is_a_message(typed):
    assert messages_of(form_with(time=typed)) == [worded("unclear.aside.label")]


def test_each_double_hour_takes_its_own_hours_and_no_others():
    starts = dict(zip("丑寅卯辰巳午未申酉戌亥", range(1, 23, 2), strict=True))
    for branch, own in starts.items():
        for start in starts.values():
            form = form_with(time=f"{branch}时({start:02}:00-{start + 2:02}:00)")
            assert form.is_valid() == (start == own), (branch, start)
        assert form_with(time=f"{branch}时({own % 12}-{(own + 2) % 12}点)").is_valid()


@pytest.mark.parametrize("typed", ["rằm", "Rằm", "giờ rằm", "rất", "rắm"])
def test_a_vietnamese_word_is_no_english_animal(typed):
    assert messages_of(form_with(time=typed)) == [worded("form.time.unreadable.label")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("era", "number"), [("showa", "63"), ("roc", "77"), ("dangi", "4321")])
def test_a_choice_of_era_says_each_year_once(language, era, number):
    with speaking(language):
        label = WholeDate(1988, Part(11), Part(2), era).choice.label
    assert (label.count("1988"), label.count(number)) == (1, 1)


@pytest.mark.parametrize(
    ("field", "typed", "advice"),
    [
        ("year", "88", "four digits"),
        ("year", "'88", "four digits"),
        ("year", "1899", "from 1 January 1900 to 31 December 2099"),
        ("year", "2100", "from 1 January 1900 to 31 December 2099"),
        ("year", "", "Enter the year"),
        ("month", "13", "from 1 to 12"),
        ("month", "0", "from 1 to 12"),
        ("month", "ju", "from 1 to 12"),
        ("day", "32", "from 1 to 31"),
        ("day", "31", "November 1988 has 30 days"),
        ("time", "24:00", "type 00:00"),
        ("time", "자정", "type 00:00"),
        ("time", "下午辰时", "like 14:30"),
        ("time", "早申时", "like 14:30"),
        ("time", "巳时(8:50)", "like 14:30"),
        ("time", "9.5", "like 14:30"),
        ("time", "12:60", "like 14:30"),
        ("time", "unknown", "leave it empty"),
        ("time", "14:30 am", "24-hour clock"),
        ("time", "밤 12시", "24-hour clock"),
        ("time", "晚上12点", "24-hour clock"),
        ("time", "上午12点", "24-hour clock"),
        ("time", "12 in the morning", "24-hour clock"),
        ("name", "x" * 41, "at most 40"),
        ("time", "子時", "across midnight"),
        ("zone", "EST", "like Asia/Seoul"),
        ("zone", "KST", "like Asia/Seoul"),
        ("zone", "+25", "like Asia/Seoul"),
        ("zone", "../../etc/passwd", "like Asia/Seoul"),
        ("longitude", "181", "from -180 to 180"),
        ("longitude", "nan", "from -180 to 180"),
        ("longitude", "-74W", "from -180 to 180"),
        ("calendar", "lunar", "chinese-lunar, korean-lunar"),
        ("leap", "on", "Only lunar calendars"),
        ("place", "x" * 201, "at most 200"),
    ],
)
def test_what_cannot_be_read_says_what_to_type(field, typed, advice):
    errors = problems(form_with(**{field: typed}))
    assert list(errors) == [f"a-{field}"]
    assert advice in errors[f"a-{field}"].message


@pytest.mark.parametrize(
    "fields", [{"month": "腊月"}, {"day": "初二"}, {"day": "廿三"}, {"month": "윤5월"}]
)
def test_a_lunar_spelling_is_never_read_as_gregorian(fields):
    assert "Choose a lunar calendar" in problems(form_with(**fields))["a-calendar"].message


def test_a_leap_month_may_be_typed_as_such():
    form = form_with(calendar="chinese-lunar", year="2020", month="闰四月", day="初一")
    assert form.query()["a-leap"] == "on"
    assert form.party.members[0].birth.date.isoformat() == "2020-05-23"


def test_faults_of_date_and_place_are_reported_together():
    assert set(problems(form_with(day="31", place="Portland", time="x"))) == {
        "a-day",
        "a-place",
        "a-time",
    }


@pytest.mark.parametrize(
    ("field", "text", "accepted"),
    [
        ("time", "23:59:59", True),
        ("time", "23:59:60", False),
        ("time", "24:10", False),
        ("longitude", "180", True),
        ("zone", "+16:30", False),
        ("name", "x" * 40, True),
    ],
)
def test_the_last_value_in_range_is_read_and_the_next_is_not(field, text, accepted):
    form = filled(year="1988", month="11", day="2", **{"zone": "UTC", field: text})
    assert form.is_valid() == accepted


def test_seconds_of_arc_count():
    form = filled(year="1988", month="11", day="2", zone="UTC", longitude="126°58′48″")
    assert member(form).person.longitude_deg == 126.98


def test_a_short_year_is_offered_under_its_own_number():
    choices = problem(filled(year="99", month="11", day="2")).choices
    assert [(c.label[:4], c.set["a-year"]) for c in choices] == [
        (year, year) for year in ("1999", "2010", "2099")
    ]


def test_a_time_and_a_double_hour_are_a_question_only_when_they_differ():
    date = {"year": "1988", "month": "11", "day": "2"}
    assert filled(time="巳时", hour="si", **date).is_valid()
    choices = problem(filled(time="巳时", hour="wu", **date)).choices
    assert ["巳時" in choices[0].label, "午時" in choices[1].label] == [True, True]


@pytest.mark.parametrize(
    ("names", "number"), [("正月 정월", 1), ("冬月 동짓달", 11), ("腊月 臘月 섣달", 12)]
)
def test_lunar_months_are_read_by_their_own_names(names, number):
    for name in names.split():
        form = filled(year="1988", month=name, day="2", calendar="chinese-lunar")
        assert member(form).person.date.month == number


def test_a_year_that_is_no_number_is_offered_no_guess_and_excuses_no_other_field():
    errors = problems(filled(year="abc"))
    assert list(errors) == ["a-year", "a-month", "a-day"]
    assert not errors["a-year"].choices


@pytest.mark.parametrize(
    ("when", "moment"),
    [({"hour": "si"}, "09:10"), ({}, "09:10"), ({"hour": "wu"}, None), ({"time": "09:30"}, None)],
)
def test_a_moment_counts_only_within_its_double_hour_or_with_no_time(when, moment):
    assert form_with(moment="09:10", **when).query().get("a-moment") == moment


def test_an_answer_about_a_repeated_hour_is_dropped_from_any_other_time():
    assert "a-fold" not in form_with(time="09:30", fold="1").query()


def test_a_link_spells_no_default_and_names_the_town_in_the_active_language():
    form = form_with(calendar="gregorian")
    with speaking("ko"):
        assert form.query() == CLEAN | OTHER | {"a-place": "대한민국 서울"}
