"""What a practitioner looks for: the lines beside the table, the two views, luck, years and months,
the text to copy, and how little is stated without an hour."""

import re
from datetime import date, datetime, timedelta
from random import Random

import pytest
from lunar_python import Solar

from calculators.engines.almanac import term_instants
from calculators.engines.calendars import JAPANESE_LUNAR
from calculators.engines.double_hours import DoubleHour
from calculators.engines.stars import OF_LOVE
from calculators.pages import present
from calculators.text.active import speaking
from calculators.text.lookup import worded
from calculators.text.terms import terms
from tests.support import BAZI, DETAILS, JUN, MINA, PREFIXES, couple, page, words

CHART = "/bazi-chart/"
WORKED = f"{MINA}&time=09:30&zone=%2B08:00"
MAN = couple(f"{WORKED}&sex=male", "")


@pytest.fixture(autouse=True)
def _in_may_2027(monkeypatch):
    monkeypatch.setattr(present, "now", lambda: datetime(2027, 5, 20))


def born(day, more=""):
    return couple(f"year={day.year}&month={day.month}&day={day.day}&zone=%2B08:00&{more}", "")


def answer(client, query):
    return client.get(f"{CHART}result.json?{query}").json()


def about(shown):
    return [words(value) for value in shown.select(".about dd")]


def beside(shown):
    """The pillars of the seven columns, as they stand."""
    cells = shown.select(".seven td:has(.glyph)")
    return " ".join("".join(b.text for b in cell("b")) for cell in cells)


def choose(client, shown, row, number):
    link = shown.select(f".{row} li > a")[number]["href"]
    return page(client, CHART + link.partition("#")[0])


def test_the_worked_sheet_has_its_structure_palaces_and_spirits(client):
    found = answer(client, MAN)["a"]["sheet"]
    assert [found[name] for name in ("structure", "conception", "life_palace")] == [
        *("direct-resource", "癸丑", "甲寅")
    ]
    assert list(found["twelve_spirits"].values()) == ["화개살", "월살", "년살", "겁살"]
    lunar, terms, structure, *rest = about(page(client, f"/zh-hant{CHART}?{MAN}"))
    assert "九月廿三" in lunar.replace(" ", "")
    assert all(part in terms for part in ("寒露", "09:44", "立冬", "12:48"))
    assert all(part in structure for part in ("正印格", "戌", "戊", "年柱"))
    assert rest == ["癸丑", "甲寅", "子丑", "戌亥"]


def test_the_lunar_date_is_lunar_pythons_on_both_sides_of_new_year(client):
    random = Random(5)
    days = [date(random.randrange(1900, 2100), 1, 1) + timedelta(n) for n in range(0, 360, 18)]
    for day in (date(1900, 1, 1), date(2034, 1, 1), date(2099, 12, 31), *days):
        theirs = Solar.fromYmd(day.year, day.month, day.day).getLunar()
        lunar = about(page(client, f"/zh-hans{CHART}?{born(day)}"))[0]
        assert str(theirs.getYear()) in lunar
        assert lunar.endswith(theirs.getDayInChinese())
        assert ("闰" in lunar) == (theirs.getMonth() < 0)


def test_korean_pages_give_the_korean_lunar_date_as_far_as_it_goes(client):
    new_year, late = (
        about(page(client, f"/ko{CHART}?{born(day)}"))[0]
        for day in (date(1997, 2, 8), date(2060, 6, 1))  # China's New Year was on the 7th.
    )
    assert (new_year, late[:2]) == ("한국 음력 1997년 1월 1일", "중국")


def test_japanese_pages_give_the_lunar_date_that_their_almanac_gives(client):
    # 1997's second new moon came at 15:06 UTC on 7 February: in Japan, the 8th.
    lunar = about(page(client, f"/ja{CHART}?{born(date(1997, 2, 8))}"))[0]
    with speaking("ja"):
        assert lunar == terms().lunar_date(JAPANESE_LUNAR, 1997, 1, 1, leap=False)


@pytest.mark.parametrize(
    ("address", "korean"),
    [("/ko{}", True), ("/ko{}&view=chinese", False), ("{}", False), ("{}&view=Korean", True)],
)
@pytest.mark.parametrize("path", [f"{CHART}?{MAN}", f"{DETAILS}?{MAN}&{couple('', JUN)}"])
def test_the_korean_view_is_korean_pages_default_and_one_tap_away(client, address, korean, path):
    def is_korean(shown):
        table = shown.select_one(".whole")
        hidden = "".join(b.text for b in table.select(".hidden .day b"))
        ages = ["".join(filter(str.isdigit, li.small.text)) for li in shown.select(".decades li")]
        found = (hidden, ages[:3], len(table.select(".spirits td")))
        assert found in (("庚辛", ["2", "12", "22"], 4), ("辛", ["1", "11", "21"], 0))
        return hidden == "庚辛"

    address = address.format(path)
    shown = page(client, address)
    assert is_korean(shown) == korean
    other = address.partition("?")[0] + shown.find(id="other-view")["href"].partition("#")[0]
    assert is_korean(page(client, other)) != korean


def test_it_opens_on_now_in_each_languages_order(client):
    assert beside(page(client, f"{CHART}?{MAN}")) == "乙巳 丁未 丙寅 戊辰 壬戌 辛酉 癸巳"
    assert beside(page(client, f"/ko{CHART}?{MAN}")) == "癸巳 辛酉 壬戌 戊辰 丙寅 丁未 乙巳"


def test_a_luck_pillar_leads_to_its_years_and_a_year_to_its_months(client):
    shown = choose(client, page(client, f"{CHART}?{MAN}"), "decades", 4)
    assert [int(time.text) for time in shown.select(".years-of time")] == [*range(2030, 2040)]
    shown = choose(client, shown, "years-of", 3)
    assert [time.text for time in shown.select(".months-of time")[::11]] == ["3 Feb", "5 Jan"]
    shown = choose(client, shown, "months-of", 11)
    assert beside(shown).startswith("乙丑 癸丑 丁卯 ")
    assert "巳酉丑" in words(shown.select(".met dd")[1])
    assert [words(b).replace(" ", "") for b in shown.select(".steps-of [aria-current] b")] == [
        *("丁卯", "癸丑", "乙丑")
    ]
    back = page(client, CHART + shown.find(id="now")["href"].partition("#")[0])
    assert beside(back).startswith("乙巳 丁未 丙寅 ")


def test_every_luck_pillars_link_chooses_that_pillar_and_its_run(client):
    random = Random(6)
    for _ in range(12):
        day = date(1900, 1, 1) + timedelta(random.randrange(36000))
        shown, number = page(client, f"{CHART}?{born(day, 'time=15:00')}"), random.randrange(20)
        pillar = shown.select(".decades b")[number].text
        chosen = choose(client, shown, "decades", number)
        assert [b.text for b in chosen.select(".decades [aria-current] b")] == [pillar]
        assert (len(chosen.select(".run")), len(chosen.select(".years-of li"))) == (1, 10)


def test_years_past_the_range_are_shown_without_a_link(client):
    shown = page(client, f"{CHART}?{born(date(2099, 6, 20), 'sex=male')}")
    assert shown.select_one(".years-of [aria-current] time").text == "2099"
    assert len(shown.select(".decades li")) == 10
    assert not shown.select(".decades [href]")


@pytest.mark.parametrize("wrong", ["at=2100", "at=soon", "at-month=13", "at-month=0", "view=x"])
def test_a_wrong_choice_is_named(client, wrong):
    response = client.get(f"{CHART}result.json?{MAN}&{wrong}")
    assert response.status_code == 400
    assert f'"{wrong.partition("=")[0]}"' in response.text
    assert page(client, f"{CHART}?{MAN}&{wrong}").select_one(".problems")


def test_the_json_reads_the_chosen_year_and_its_months(client):
    found = answer(client, f"{MAN}&at=2026")["at"]
    assert (found["luck"]["pillar"], len(found["months"])) == ("丙寅", 12)
    assert found["year"] == {
        "pillar": "丙午",
        "from": "2026-02-04",
        "ten_god": "direct-officer",
        "links": [{"type": "stem-combination", "with": "day"}],
        "patterns": [],
        "stars": ["桃花"],
        "void": False,
    }
    assert [month["pillar"] for month in found["months"] if month["void"]] == ["庚子", "辛丑"]


@pytest.mark.parametrize(("language", "prefix"), PREFIXES.items())
def test_the_text_to_copy_has_the_charts_and_a_name_stays_text(client, language, prefix):
    query = couple(f"{WORKED}&sex=male&name=<b>Mina", f"{JUN}&time=12:00&zone=%2B08:00")
    alone, pair = (page(client, f"{prefix}{path}?{query}").pre for path in (CHART, DETAILS))
    written = "癸丑|甲寅|1990 癸亥|戊辰 壬戌 辛酉 癸巳|丙子|丙辛"
    if language == "vi":
        written = "Quý Sửu|Giáp Dần|1990 Quý Hợi|"
        written += "Mậu Thìn, Nhâm Tuất, Tân Dậu, Quý Tỵ|Bính Tý|Bính Tân"
        assert not re.search("[一-鿿]", pair.text)
    *parts, pillars, his_day, their_link = written.split("|")
    assert all(part in alone.text for part in ("<b>Mina", "09:30", *parts))
    assert {pillars, "癸巳 辛酉 壬戌 戊辰"} & set(alone.text.splitlines())
    first, second, links = pair.text.split("\n\n")
    assert (first, his_day in second, their_link in links) == (alone.text, True, True)


def leaves(value, path=()):
    """Each statement of a sheet. An item of a list is one, and null is none."""
    if isinstance(value, dict):
        return {leaf for key, item in value.items() for leaf in leaves(item, (*path, key))}
    if isinstance(value, list):
        return {(*path, repr(item)) for item in value}
    return set() if value is None else {(*path, value)}


def test_with_no_hour_whatever_is_stated_holds_for_every_hour_before_23(client):
    random = Random(7)
    terms = [term_instants(random.randrange(1900, 2000))[n] for n in (1, 1, 1, *range(12))]
    days = [(instant + timedelta(hours=8)).date() for instant in terms]
    open_months = 0
    for day in (*days, *(day + timedelta(9) for day in days[:8])):
        stated = answer(client, born(day))["a"]["sheet"]
        each = [answer(client, born(day, f"hour={hour}"))["a"] for hour in list(DoubleHour)[:-1]]
        is_open = len({one["pillars"]["month"] for one in each}) > 1
        open_months += is_open
        # These are counted from the three known pillars, or from noon, and say so.
        counted = [stated.pop(name) for name in ("points", "support", "luck")]
        assert (counted == [None, None, []]) == is_open
        for one in each:
            assert leaves(stated) <= leaves(one["sheet"]), day
    assert open_months > 10


def test_a_term_day_gives_no_firm_strength_and_offers_each_side(client):
    query = born(date(1999, 4, 5))
    assert answer(client, query)["a"]["sheet"]["strength"] is None
    shown = page(client, f"{CHART}?{query}")
    assert not shown.select(".bar, .decades")
    with speaking("en"):
        assert worded("sheet.chart.no-hour.text") in words(shown.select_one(".doubts"))
    sides = [
        answer(client, a["href"][1:].partition("#")[0])["a"] for a in shown.select(".doubts a")
    ]
    assert [(one["pillars"]["month"], one["pillars"]["hour"]) for one in sides] == [
        *(("丁卯", None), ("戊辰", None))
    ]
    assert all(one["sheet"]["luck"] for one in sides)


def test_a_childs_sheet_has_no_star_of_romance(client):
    random, this_year = Random(8), date.today().year
    for _ in range(15):
        day = date(this_year - 17, 1, 1) + timedelta(random.randrange(5000))
        query = born(day, "time=10:00&sex=female")
        said = client.get(f"{CHART}result.json?{query}").json()
        assert not [star for star in OF_LOVE if star in str(said)]
    shown = page(client, f"{CHART}?{query}")
    with speaking("en"):
        assert words(shown.find(id="partner")) == worded("sheet.company.label")
    pair = client.get(f"{BAZI}details.json?{query}&{couple('', JUN)}").json()
    assert pair["extras"]["spouse_star"] == {}


@pytest.mark.parametrize("jun", [JUN, f"{JUN}&time=17:45&zone=%2B08:00"])
def test_the_details_count_each_area_from_the_facts(client, jun):
    query = couple(WORKED, jun)
    found, shown = (
        client.get(f"{BAZI}result.json?{query}").json(),
        page(client, f"{DETAILS}?{query}"),
    )
    harmony = ("stem-combination", "combination", "trine", "semi-trine", "directional")
    for at, lean in found["areas"].items():
        kinds = [f["type"] for f in found["facts"] if {f"a.{at}", f"b.{at}"} & set(f["members"])]
        joining = sum(kind in harmony for kind in kinds)
        counts = [str(joining), str(len(kinds) - joining - kinds.count("stem-control"))]
        with speaking("en"):
            expected = [*(counts if lean else []), worded(f"area.lean.{lean or 'unknown'}.label")]
        assert [words(cell) for cell in shown.select(f"#areas #area-{at} td")] == expected
