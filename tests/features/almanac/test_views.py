import re
from urllib.robotparser import RobotFileParser

import pytest

from calculators.text.active import speaking
from calculators.text.lookup import worded
from tests.features.weddings.support import DAYS, data, set_now
from tests.support import page, words


@pytest.fixture(autouse=True)
def _december_2026(monkeypatch):
    set_now(monkeypatch, 2026, 12, 1, 17)  # Already the 2nd in UTC+8.


def day(client, typed, prefix=""):
    return client.get(f"{prefix}/almanac/day.json", {"date": typed}).json()


def test_a_day_as_json(client):
    found = day(client, "2027-11-21")
    assert found.items() >= {"pillar": "甲辰", "officer": "執", "spirit": "司命"}.items()
    assert (found["marks"], found["rokuyo"], found["clash"]) == (["weekend"], None, "戌")
    assert found["lunar"]["chinese-lunar"] == {"month": 10, "leap": False, "day": 24}


def test_with_no_date_it_is_today(client):
    assert client.get("/almanac/day.json").json()["date"] == "2026-12-02"
    assert words(page(client, "/almanac/").h1) == "Wednesday 2 December 2026"


def test_a_day_shows_both_lunar_dates_and_its_marks(client):
    found = page(client, "/almanac/2027-02-06/")  # China's New Year, and the eve of Korea's.
    assert [words(dd) for dd in found.select("#facts dd")[:2]] == [
        "1st month, day 1",
        "12th month, day 30",
    ]
    assert worded("almanac.taboo.new-year.label") in map(words, found.select(".day-mark strong"))


@pytest.mark.parametrize(
    ("date", "steps"), [("1900-01-01", ["later"]), ("2099-12-31", ["earlier"])]
)
def test_the_first_and_last_days_lead_only_inwards(client, date, steps):
    links = page(client, f"/almanac/{date}/").select(".day-steps a")
    assert [link["class"][0] for link in links] == steps


@pytest.mark.parametrize(
    "typed",
    [
        "2027年11月21日 下午3点",
        *("2027-11-21", "21 Nov 2027", "Sunday, November 21st, 2027", "2027년 11월 21일 (일)"),
        *(
            "２０２７／１１／２１",
            "21/11/2027",
            "20271121",
            "农历2027年十月廿四",
            "民國116年11月21日",
        ),
    ],
)
def test_a_date_is_read_as_people_type_it(client, typed):
    assert day(client, typed)["date"] == "2027-11-21"


@pytest.mark.parametrize(
    ("typed", "code", "offered"),
    [
        ("5/6/2027", "ambiguous-date", ["2027-06-05", "2027-05-06"]),
        ("21 November", "no-year", ["2027-11-21", "2028-11-21"]),
        ("11월 21일", "no-year", ["2027-11-21", "2028-11-21"]),
        ("2027-02-30", "no-such-day", []),
        ("2100-01-01", "out-of-range", []),
        ("2027", "invalid", []),
        ("soon", "invalid", []),
    ],
)
def test_a_doubtful_date_is_asked_about_and_stays_in_its_field(client, typed, code, offered):
    for name, errors in (
        ("date", day(client, typed)["errors"]),
        ("day", data(client, DAYS, f"day={typed}")["errors"]),
    ):
        (error,) = errors[name]
        assert error["code"] == code
        assert [choice["set"][name] for choice in error.get("choices", [])] == offered
    assert page(client, f"/almanac/?date={typed}").select_one("#date")["value"] == typed


@pytest.mark.parametrize("typed", ["2027-02-30", "2100", "1899-12-31", "2027-5-20"])
def test_a_mistyped_address_goes_to_the_form(client, typed):
    assert client.get(f"/ko/almanac/{typed}/")["Location"] == f"/ko/almanac/?date={typed}"


@pytest.mark.parametrize("custom", ["japan", "vietnam", "mars"])
def test_a_mistyped_address_keeps_its_custom(client, custom):
    moved = client.get(f"/almanac/2027-5-20/?custom={custom}")
    assert moved["Location"] == f"/almanac/?date=2027-5-20&custom={custom}"


@pytest.mark.parametrize(
    ("prefix", "pillar"), [("", "jǐ hài"), ("/ko", "기해"), ("/vi", "Kỷ Hợi"), ("/zh-hans", "己亥")]
)
def test_a_calendar_spells_pillars_for_those_who_write_no_characters(client, prefix, pillar):
    found = page(client, f"{prefix}/almanac/2027/")
    assert found.select_one('.month a[href*="2027-05-20"] small').text == pillar


@pytest.mark.parametrize("custom", ["japan", "vietnam"])
@pytest.mark.parametrize("address", ["", "2027/", "2027-08-04/"])
def test_another_custom_is_not_described_as_chinese(client, custom, address):
    found = page(client, f"/almanac/{address}?custom={custom}")
    assert "Chinese" not in found.select_one("meta[name=description]")["content"]


@pytest.mark.parametrize(("language", "word"), [("en", "Chinese"), ("ko", "중국"), ("ja", "中国")])
def test_texts_that_customs_share_name_no_one_country(language, word):
    keys = ("tradition.label", "mark.ghost-month.text", "mark.sanniang.text")
    with speaking(language):
        assert [key for key in keys if word in worded(f"weddings.{key}")] == []


def test_a_years_days_hold_every_couples_and_link_to_their_pages(client):
    found = page(client, "/almanac/2027/")
    links = [link["href"] for link in found.select("#best a")]
    assert links == [link["href"] for link in found.select(".month .best")]
    theirs = {f"/almanac/{one['date']}/" for one in data(client, DAYS, "year=2027")["best"]}
    assert theirs < set(links)


def test_a_years_days_are_folded_by_month_under_their_numbers(client):
    folds = page(client, "/almanac/2027/?custom=japan").select("#best details")
    assert len(folds) == 12
    for month, fold in enumerate(folds, 1):
        dates = [link["href"].split("/")[2].split("-") for link in fold.select("a")]
        assert {int(date[1]) for date in dates} == {month}
        assert fold.summary.text.endswith(", ".join(str(int(date[2])) for date in dates))


@pytest.mark.parametrize(("address", "name"), [("2027", "year"), ("2027-05-20", "day")])
def test_each_page_leads_to_the_couples_own_form(client, address, name):
    form = page(client, page(client, f"/almanac/{address}/").select_one(".call")["href"])
    assert form.select_one(f"#{name}")["value"] == address
    assert not form.select(".problems")


def test_crawlers_are_kept_to_a_few_years_round_today(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    for prefix in ("", "/ko"):
        allowed = [y for y in range(1900, 2100) if robots.can_fetch("*", f"{prefix}/almanac/{y}/")]
        assert allowed == [2025, 2026, 2027, 2028, 2029]
    assert not robots.can_fetch("*", "/almanac/2030-01-01/")
    listed = re.findall("<loc>(.*?/almanac/.*?)</loc>", client.get("/sitemap.xml").text)
    assert "http://testserver/almanac/2029/" in listed
    assert all(robots.can_fetch("*", address) for address in listed)
