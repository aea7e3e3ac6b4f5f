from datetime import date
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from icalendar import Calendar

from calculators.engines.customs import Custom
from calculators.engines.days import Mark, almanac_day, almanac_days
from calculators.engines.japanese_days import Rokuyo, Senjitsu
from calculators.languages import LANGUAGES
from tests.features.weddings.support import DAYS, YEARS, data, set_now, shown
from tests.support import BAZI, couple, page

PAIR = "year=1988&month=11&day=2", "year=1996&month=6&day=8"
LAN, MINH = "year=1999&month=5&day=2&name=Lan", "year=1995&month=6&day=8&name=Minh"


@pytest.fixture(autouse=True)
def _in_december_2026(monkeypatch):
    set_now(monkeypatch, 2026, 12, 1)


def test_japans_2026_is_the_publishers():
    days = almanac_days(2026, Custom.JAPAN)
    assert sum(Senjitsu.MANBAI in day.senjitsu for day in days) == 64
    tensha = [f"{day.date.month}/{day.date.day}" for day in days if Senjitsu.TENSHA in day.senjitsu]
    assert tensha == ["3/5", "5/4", "5/20", "7/19", "10/1", "12/16"]


def test_rokuyo_follows_japans_own_calendar():
    february = [day for day in almanac_days(2027, Custom.JAPAN) if day.date.month == 2]
    assert [d.date.day for d in february if d.rokuyo is Rokuyo.BUTSUMETSU] == [5, 10, 16, 22, 28]


def test_japans_best_days(client):
    found = data(client, DAYS, "year=2027&custom=japan", PAIR)
    assert len(found["best"]) == 51
    assert [day["date"] for day in found["best"][:3]] == ["2027-03-07", "2027-09-26", "2027-12-11"]
    for day in found["days"]:
        assert "tensha" in day["marks"] or not {"butsumetsu", "shakko", "fujoju"} & {*day["marks"]}


def test_vietnams_marks_follow_its_own_calendar():
    """Tết 2030 is on 2 February, a day before China's New Year."""
    third = date(2030, 2, 4)
    assert Mark.SANNIANG in almanac_day(third, Custom.VIETNAM).marks
    assert Mark.SANNIANG not in almanac_day(third, Custom.CHINA).marks


@pytest.mark.parametrize(("sex", "kim_lau"), [("", True), ("female", True), ("male", False)])
def test_kim_lau_is_the_brides_and_turns_at_tet(client, sex, kim_lau):
    people = f"{LAN}&sex={sex}", f"{MINH}&sex=male"
    years = data(client, DAYS, "year=2028&custom=vietnam", people)["years"]
    assert {year["year"]: year["a"] for year in years} == {
        2027: {"kim_lau": False, "tam_tai": True},
        2028: {"kim_lau": kim_lau, "tam_tai": False},
    }
    notes = shown(client, DAYS, "year=2028&custom=vietnam", people).select("#custom-notes p")
    assert ("Lan" in notes[1].text) == kim_lau


def test_the_years_page_marks_kim_lau_and_tam_tai(client):
    years = data(client, YEARS, "from=2025&custom=vietnam", (LAN, MINH))["years"][:5]
    assert [year["year"] for year in years if year["a"]["kim_lau"]] == [2026, 2028]
    assert [year["year"] for year in years if year["a"]["tam_tai"]] == [2025, 2026, 2027]


def test_the_years_page_leads_with_no_year_that_it_warns_of(client):
    def led(custom):
        found = shown(client, YEARS, f"from=2026&custom={custom}", (LAN, MINH))
        return {year.text for year in found.select(".favoured-years b")}

    assert {"2026", "2030"} <= led("china")
    assert led("vietnam") == {"2030"}


def test_japans_readers_type_a_lunar_date_in_japans_calendar(client):
    assert client.get("/ja/almanac/day.json?date=2027年正月初一").json()["date"] == "2027-02-07"
    (error,) = client.get("/ja/almanac/day.json?date=2027年閏2月1日").json()["errors"]["date"]
    assert error["code"] == "no-such-leap-month"


@pytest.mark.parametrize("options", ["custom=china", "custom=vietnam&scenario=business"])
def test_no_year_is_marked_unless_a_couple_asks(client, options):
    assert not shown(client, YEARS, options, (LAN, MINH)).select("#custom-notes")


def test_japans_years_page_marks_the_void_years(client):
    """A 辛酉 day is void in 子 and 丑 years, and a 丙子 day in 申 and 酉."""
    rows = shown(client, YEARS, "from=2026&custom=japan", PAIR).select(".years > li")
    marked = [row["id"] for row in rows if row.select("a[href$='#customs']")]
    assert marked == ["year-2028", "year-2029", "year-2032", "year-2033"]


def test_a_filter_of_another_custom_is_not_heeded(client):
    assert len(data(client, DAYS, "year=2027&custom=japan&sanniang=only", PAIR)["best"]) == 51


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_starts_from_its_own_custom(client, code):
    prefix = "" if code == "en" else f"/{code}"
    assert client.get(f"{prefix}/almanac/day.json").json()["custom"] == LANGUAGES[code].custom


def test_today_is_by_the_customs_clock(client, monkeypatch):
    set_now(monkeypatch, 2026, 12, 1, 15, 30)
    days = [client.get(f"/almanac/day.json?custom={one}").json()["date"] for one in Custom]
    assert days == ["2026-12-01", "2026-12-01", "2026-12-02"]


@pytest.mark.parametrize(
    "address",
    [
        f"{DAYS}/?{couple(*PAIR)}&day=2027-03-07&",
        f"{YEARS}/?{couple(*PAIR)}&",
        f"{BAZI}?{couple(*PAIR)}&",
        f"{BAZI}report/?{couple(*PAIR)}&",
        "/almanac/?",
        "/almanac/2027/?",
        "/almanac/2027-03-07/?",
    ],
)
def test_every_link_to_days_or_years_keeps_the_choice(client, address):
    links = page(client, f"{address}custom=japan").select("main a[href]:not(#customs a)")
    targets = [urlsplit(urljoin(address, a["href"])) for a in links if a["href"][0] != "#"]
    ours = [to for to in targets if to.path.startswith((DAYS, YEARS, "/almanac/"))]
    kept = [parse_qs(to.query).get("custom") for to in ours if "how-it-works" not in to.path]
    assert kept
    assert kept == [["japan"]] * len(kept)


def test_the_calendar_file_keeps_the_choice(client):
    file = client.get(f"{DAYS}.ics?{couple(*PAIR)}&year=2027&custom=japan").content
    assert len(Calendar.from_ical(file).events) == 51


@pytest.mark.parametrize("address", ["/almanac/?", "/almanac/2027/?", f"{DAYS}/?{couple(*PAIR)}&"])
def test_an_unknown_custom_is_asked_again(client, address):
    assert page(client, f"{address}custom=mars").select("select#custom[aria-invalid]")
