from datetime import date

import pytest

from calculators.text.active import speaking
from calculators.text.lookup import say, worded
from calculators.text.terms import terms
from tests.features.weddings.support import DAYS, NAMED, YEARS, data, set_now, shown
from tests.support import JUN, MINA, couple, page, words


def numbers(client, options=""):
    return [year["year"] for year in data(client, YEARS, options)["years"]]


def test_a_year_as_json(client):
    year = data(client, YEARS, "from=2027", (MINA, f"{JUN}&sex=male"))["years"][0]
    assert (year["pillar"], year["starts"]) == ("丁未", "2027-02-04T01:46:18Z")
    assert (year["a"]["ten_god"], year["b"]["ten_god"]) == ("seven-killings", "rob-wealth")
    assert year["b"]["links"] == [
        {"type": "harm", "with": "year"},
        {"type": "combination", "with": "month"},
        {"type": "harm", "with": "day"},
    ]
    both_runs = [(one["sex"], one["pillar"]) for one in year["a"]["luck"]]
    assert both_runs == [("female", "己未"), ("female", "戊午"), ("male", "丙寅")]
    assert [one["pillar"] for one in year["b"]["luck"]] == ["丁酉"]


@pytest.mark.parametrize(("now", "first"), [((2027, 2, 4, 1), 2026), ((2027, 2, 4, 2), 2027)])
def test_this_year_turns_at_lichun(client, monkeypatch, now, first):
    set_now(monkeypatch, *now)
    assert numbers(client) == [*range(first, first + 10)]
    marked = shown(client, YEARS, "from=2020").select(".years > [aria-current]")
    assert [one["id"] for one in marked] == [f"year-{first}"]


@pytest.mark.parametrize(("language", "day"), [("zh-hans", 3), ("vi", 3), ("ko", 4), ("ja", 4)])
def test_a_year_starts_on_the_day_that_its_readers_calendars_give(client, language, day):
    # By the ephemeris, 2017's 立春 came at 15:34 UTC on 3 February.
    row = page(client, f"/{language}{YEARS}/?{couple()}&from=2017").select_one("#year-2017")
    with speaking(language):
        assert worded("years.starts.label", date=terms().date(date(2017, 2, day))) in words(row)


def test_earlier_and_later_are_a_tap_away_and_stop_at_the_ends(client, monkeypatch):
    def steps(first):
        links = shown(client, YEARS, f"from={first}").select_one(".year-steps").select("a")
        hrefs = (link["href"].partition("#")[0] for link in links)
        return [client.get(f"{YEARS}.json{href}").json()["years"][0]["year"] for href in hrefs]

    set_now(monkeypatch, 2027, 6, 1)
    assert steps(2027) == [2017, 2037]
    assert steps(1905) == [1900, 2027, 1915]
    assert steps(1900) == [2027, 1910]
    assert steps(2090) == [2080, 2027]


def test_a_span_past_2099_is_shorter_and_says_so(client):
    assert numbers(client, "from=2097") == [2097, 2098, 2099]
    assert "so this list is shorter" in words(shown(client, YEARS, "from=2097").main)


def sentences(client, options, people=NAMED):
    rows = shown(client, YEARS, options, people).select(".years > li")
    return {int(row["id"][-4:]): [words(p) for p in row.select(".for-one > p")] for row in rows}


def test_each_sentence_tells_the_first_thing_that_holds_for_that_person(client):
    told = sentences(client, "from=2023")
    assert told[2023][0].startswith("The year faces Mina’s day branch")  # 卯 and 酉
    assert told[2023][1].startswith("The Red Phoenix visits Jun")
    assert told[2024][0].startswith("Mina’s animal comes round")  # 辰 also pairs with 酉.
    assert told[2027][0].startswith("For Mina, a theme of picking a hard thing")


def test_a_new_luck_pillar_is_told_only_when_the_sex_settles_it(client):
    known = sentences(client, "from=2027", (f"{MINA}&time=09:30&zone=8&sex=female", JUN))
    assert known[2027][0].startswith("A new luck pillar opens for the elder")


def test_a_luck_pillar_is_named_in_the_first_year_and_then_only_where_it_changes(client):
    rows = shown(client, YEARS, "from=2026", (f"{MINA}&time=09:30&zone=8", JUN)).select(
        ".years > li"
    )
    lines = {
        row["id"]: list(map(words, row.select_one(".for-one").select("small"))) for row in rows
    }
    assert {year: told for year, told in lines.items() if told} == {
        "year-2026": ["Luck pillar, if female: 己未", "Luck pillar, if male: 丙寅"],
        "year-2027": ["Luck pillar, if female: 己未 → 戊午"],
        "year-2030": ["Luck pillar, if male: 丙寅 → 丁卯"],
    }


def test_a_years_tags_lead_to_their_own_entries(client):
    jun = shown(client, YEARS, "from=2032").select(".tags")[1]  # 壬子, for 丙子 twice over.
    entries = [link["href"].partition("#")[2] for link in jun.select("a")]
    assert entries == ["seven-killings", "own-year", "clash", "same"]


def test_nothing_is_told_of_the_years_before_a_birth(client):
    told = sentences(client, "from=1995")
    assert told[1995][1] == "A year from before Jun was born."
    assert told[1996][1] == worded("years.child.born.text", person="Jun")
    assert not shown(client, YEARS, "from=1995").select("#year-1995 .for-one")[1].select(".tags")


def test_stars_of_romance_and_wedding_days_are_for_love_alone(client):
    for scenario, offered in (("dating", True), ("colleagues", False)):
        options = f"from=2027&scenario={scenario}"
        assert any(year["a"]["stars"] for year in data(client, YEARS, options)["years"]) == offered
        assert (
            "Wedding days" in words(shown(client, YEARS, options).select_one(".tabs"))
        ) == offered
    (error,) = data(client, DAYS, "scenario=colleagues")["errors"]["scenario"]
    assert [one["set"] for one in error["choices"]] == [
        {"scenario": s} for s in ("marriage", "dating")
    ]
    assert client.get(f"{DAYS}.ics?{couple(options='scenario=colleagues')}").status_code == 400


def test_the_explanations_run_their_examples(client):
    example = words(page(client, f"{YEARS}/how-it-works/").select_one("#example"))
    assert "The year 2029 is 己酉" in example
    assert "Heavenly Joy visits Jun" in example
    for route, name in ((YEARS, "from"), (DAYS, "year")):
        inputs = client.get(f"{route}/contract.json").json()["contract"]["inputs"]
        assert {"name": name, "required": False, "range": [1900, 2099]} in inputs


def test_the_years_are_titled_by_their_span_and_own_up_to_a_short_one(client):
    whole, short = shown(client, YEARS, "from=2090"), shown(client, YEARS, "from=2091")
    assert words(whole.select_one("#years h2")).startswith("2090 to 2099")
    assert words(short.select_one("#years h2")).startswith("2091 to 2099")
    end = str(say("years.end.text", last_year=2099))
    assert (end in words(whole.main), end in words(short.main)) == (False, True)
    assert "Later years" in words(shown(client, YEARS, "from=2089").main)


@pytest.mark.parametrize(("year", "code"), [("2100", "out-of-range"), ("soon", "invalid")])
def test_a_year_to_show_that_we_lack_has_its_code(client, year, code):
    assert data(client, YEARS, f"from={year}")["errors"]["from"][0]["code"] == code
