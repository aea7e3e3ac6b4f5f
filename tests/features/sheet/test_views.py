import re
from datetime import datetime

import pytest

from calculators.pages import present
from calculators.text import edits
from tests.support import BAZI, BUSIEST, JUN, MINA, PREFIXES, couple, page, words

CHART, DETAILS = "/bazi-chart/", f"{BAZI}details/"
WORKED = "a-year=1988&a-month=11&a-day=2&a-time=09:30&a-zone=8"
AT_HALF_PAST_NINE = f"{MINA}&time=09:30&zone=8"


def sheet(client, query=WORKED):
    return client.get(f"{CHART}result.json?{query}").json()["a"]["sheet"]


def details(client, a=AT_HALF_PAST_NINE, b=f"{JUN}&time=12:00&zone=8", options=""):
    return client.get(f"{BAZI}details.json?{couple(a, b, options)}").json()


def test_the_worked_sheet_as_json(client):
    found = sheet(client, f"{WORKED}&a-sex=male")
    assert found["sounds"]["year"] == {"name": "大林木", "element": "木"}
    assert found["stages"] == {"year": "墓", "month": "冠帶", "day": "臨官", "hour": "死"}
    assert (found["stars"]["year"], found["stars"]["hour"]) == (["白虎"], ["天喜", "孤辰"])
    assert found["void"] == {"day": "子丑", "year": "戌亥"}
    assert {"type": "clash", "symbols": "辰戌", "members": ["a.year", "a.month"]} in found["facts"]
    assert found["points"] == {"木": 2, "火": 7, "土": 22, "金": 18, "水": 11}
    assert (found["support"], found["strength"], found["helpful"]) == (40, "strong", [*"水木火"])
    (luck,) = found["luck"]
    assert (luck["sex"], luck["direction"], luck["start_months"]) == ("male", "forward", 20.55)
    assert luck["pillars"][0] == {"pillar": "癸亥", "from": "1990-07-18"}


def test_the_page_shows_the_same_sheet(client):
    shown = page(client, f"{CHART}?{WORKED}")
    assert words(shown.h1) == "The jewel"
    assert "Look for that in Water, Wood and Fire." in words(shown.select_one(".portrait"))
    day = [words(cell) for cell in shown.select(".whole td.day")]
    assert day[-3:] == [
        "Taking office",
        "Pomegranate wood",
        "Peach Blossom Salary Red Glow Crossed Paths",
    ]
    assert [mark.find_parent("td")["class"] for mark in shown.select(".void")] == [["month"]]
    assert [bar["width"] for bar in shown.select(".bar rect")] == ["2", "7", "22", "18", "11"]
    assert shown.select_one(".gauge circle")["cx"] == "67%"
    assert "辰戌 chén xū Clash (六沖 liùchōng) Year · Month" in words(shown.select_one("#links"))


def test_simplified_chinese_repeats_no_term_in_traditional_characters(client):
    assert 'lang="zh-Hant">臨官' not in client.get(f"/zh-hans{CHART}?{WORKED}").content.decode()


@pytest.mark.parametrize(("day", "pillar"), [(17, "丙寅"), (18, "丁卯")])
def test_the_present_luck_pillar_is_marked(client, monkeypatch, day, pillar):
    monkeypatch.setattr(present, "now", lambda: datetime(2030, 7, day))
    marked = page(client, f"{CHART}?{WORKED}&a-sex=male").select(".decades [aria-current] b")
    assert [one.get_text() for one in marked] == [pillar]


def test_with_no_hour_only_what_holds_for_every_hour_is_shown(client):
    query = "a-year=1996&a-month=6&a-day=8"  # Support is 22 of 47, so the hour decides.
    found, shown = sheet(client, query), page(client, f"{CHART}?{query}")
    assert [found[name]["hour"] for name in ("sounds", "stages", "stars")] == [None] * 3
    assert (found["strength"], found["helpful"]) == (None, None)
    assert not shown.select(".chart .hour, .gauge")
    assert words(shown.select_one("#points")).count("Depends on the hour") == 2
    assert "The hour would add 13 points" in words(shown.select_one("#points"))
    assert "so we leave it open" in words(shown.select_one(".portrait"))


def test_the_details_say_what_an_unknown_hour_leaves_open_and_show_the_charts_first(client):
    reading, shown = (page(client, f"{path}?{couple()}") for path in (BAZI, DETAILS))
    assert words(reading.select("#at-stake p")[-1]) in words(shown.select_one(".answer"))
    assert not shown.find(id="charts").find_previous(class_="notes")
    assert shown.title.text.startswith("The elder · The younger · ")


def test_the_weighing_is_added_up(client):
    table = page(client, f"{DETAILS}?{couple(*BUSIEST)}").select_one(".weighing")
    *rows, total = ([int(td.text or 0) for td in tr("td")] for tr in table("tr")[1:])
    assert total == [sum(column) for column in zip(*rows, strict=True)]


def test_adding_a_partner_carries_the_person_on(client):
    shown = page(client, f"{CHART}?{WORKED}&a-name=Mina&a-sex=female&day-boundary=0")
    address = shown.select_one("#partner")["href"].partition("#")[0]
    assert page(client, address).select_one("#b-year")["value"] == ""
    pair = client.get(address.replace("?", "details.json?b-year=1996-06-08&")).json()
    assert (pair["a"]["name"], pair["a"]["pillars"]["hour"]) == ("Mina", "癸巳")
    assert (list(pair["extras"]["spouse_star"]), pair["conventions"]["day-boundary"]) == (
        ["a"],
        "0",
    )


def test_details_json_is_the_result_with_a_sheet_for_each(client):
    found, query = details(client), couple(AT_HALF_PAST_NINE, f"{JUN}&time=12:00&zone=8")
    assert found["a"].pop("sheet") == sheet(client)
    assert {seat[0] for fact in found["b"].pop("sheet")["facts"] for seat in fact["members"]} == {
        "b"
    }
    assert found.pop("extras") == {
        "sounds": {"flow": "feeds", "a": "木", "b": "水", "leader": "b"},
        "brings": {"a": {"土": 22, "金": 18, "水": 11}, "b": {"水": 16, "木": 10, "火": 25}},
        "korean": [{"type": "gwimun", "symbols": "子酉", "position": "day"}],
        "spouse_star": {},
    }
    assert found == client.get(f"{BAZI}result.json?{query}").json()


def test_the_extras_name_the_right_person_each_way(client):
    mina, jun = f"{AT_HALF_PAST_NINE}&name=Mina&sex=female", f"{JUN}&time=12:00&zone=8&name=Jun"
    for query in (couple(mina, jun), couple(jun, mina)):
        told = words(page(client, f"{DETAILS}?{query}").select_one("#extras"))
        assert "Jun’s sound is Water, which feeds Mina’s Wood." in told
        assert (
            "Mina’s chart welcomes Water, Wood and Fire. There, Jun brings 51 of 60 points." in told
        )
        assert "For Mina, tradition takes Direct Officer and Seven Killings" in told
        assert "Jun’s day master is itself that star: Direct Officer" in told
        assert "For Jun, tradition" not in told


def test_spouse_and_romance_stars_belong_to_love_alone(client):
    person = f"{AT_HALF_PAST_NINE}&sex=male"
    for scenario, shown in (("dating", True), ("business", False), ("siblings", False)):
        main = page(client, f"{DETAILS}?{couple(person, JUN, f'scenario={scenario}')}").main
        text = words(main)
        found = details(client, person, options=f"scenario={scenario}")
        assert ("Peach Blossom" in text, "spouse star" in text) == (shown, shown)
        assert bool(found["extras"]["spouse_star"]) == shown
        assert found["a"]["sheet"]["stars"]["hour"] == ["天喜"] * shown + ["孤辰"]


@pytest.mark.parametrize("prefix", PREFIXES.values())
@pytest.mark.parametrize("scenario", ["colleagues", "parent-child"])
def test_no_tab_speaks_of_marriage_at_work_or_in_a_family(client, prefix, scenario):
    love = (
        "(?i)marri|wedding|spouse|matchmaker|peach blossom|phoenix|heavenly joy"
        "|[婚媒]|夫妻|配偶|桃花|[紅红][鸞鸾]|天喜|결혼|혼인|중매|배우자|부부|도화|홍란|천희"
    )
    query = couple(
        f"{AT_HALF_PAST_NINE}&sex=female", f"{JUN}&time=17:45&zone=8", f"scenario={scenario}"
    )
    for tab in ("", "details/", "years/"):
        shown = page(client, f"{prefix}{BAZI}{tab}?{query}")
        previews = [meta["content"] for meta in shown.select("meta[property]")]
        assert re.findall(love, " ".join([shown.title.text, *previews, words(shown.main)])) == []


def test_each_sheet_on_the_details_opens_that_persons_own_chart(client):
    shown = page(client, f"{DETAILS}?{couple(options='scenario=business')}")
    assert words(page(client, shown.select_one("#sheet-b a")["href"]).h1) == "The sun"


@pytest.mark.parametrize("prefix", PREFIXES.values())
def test_the_explanation_has_every_table_with_its_source(client, prefix):
    shown = page(client, f"{prefix}{CHART}how-it-works/")
    sizes = [".sounds div", "#void tbody tr", ".stages td", "#stars .outcome .source", "#points li"]
    assert [len(shown.select(selector)) for selector in sizes] == [30, 6, 120, 20, 12]
    in_words = "Hợi Ngọ Dần Dậu Dần Dậu Tỵ Tý Thân Mão"
    starts = in_words if prefix == "/vi" else " ".join("亥午寅酉寅酉巳子申卯")
    assert " ".join(cell.text for cell in shown.select(".stages tr:first-child td")) == starts
    assert words(shown.select_one("#points .source a")) == "china-testing/bazi"
    months = ("20,55", "99,96") if prefix == "/vi" else ("20.55", "99.96")
    assert all(each in words(shown.select_one("#example")) for each in months)


def test_our_own_choices_are_marked_beside_their_tables(client):
    for path, anchor in ((CHART, "strength"), (BAZI, "verdicts")):
        credit = page(client, f"{path}how-it-works/").select_one(f"#{anchor} .source")
        assert words(credit) == "Source: our own choice"


def test_the_contract_holds_the_tables(client):
    tables = client.get(f"{CHART}contract.json").json()["tables"]
    assert tables["sounds"]["癸亥"]["name"] == "大海水"
    assert tables["stages"]["乙"]["巳"] == "沐浴"
    assert tables["points"]["branches"]["巳"] == {"丙": 5, "戊": 2, "庚": 1}
    assert tables["stars"]["桃花"]["at"]["申子辰"] == "酉"


def test_an_edit_reaches_the_pieces_that_are_drawn_once_and_a_preview_leaves_no_trace(client):
    def stage():
        return words(
            page(client, f"{CHART}?{WORKED}").select_one(".whole .rows tr:nth-child(2) .day")
        )

    assert stage() == "Taking office"
    with edits.previewing(edits.Snapshot({"en.sheet.stage.linguan.label": "In <post>"})):
        assert stage() == "In <post>"
    assert stage() == "Taking office"


def test_every_term_links_to_an_entry_of_the_glossary(client):
    query = couple(f"{BUSIEST[0]}&sex=male", BUSIEST[1])
    paths = [f"{BAZI}{tab}/?{query}" for tab in ("details", "years", "wedding-days")]
    links = {
        link["href"].partition("#")[2]
        for path in (*paths, f"{CHART}how-it-works/")
        for link in page(client, path).select('a[href^="/glossary/#"]')
    }
    assert len(links) > 40
    assert links - {entry["id"] for entry in page(client, "/glossary/").select("[id]")} == set()


def test_luck_is_said_to_start_when_its_first_pillar_does(client):
    """The worked example starts after 20.55 months, on 18 July 1990."""
    query = couple(f"{AT_HALF_PAST_NINE}&sex=male", "")
    english, korean = (words(page(client, f"{p}/bazi-chart/?{query}").main) for p in ("", "/ko"))
    assert "18 July 1990" in english
    assert "1년 8개월 뒤인 1990년 7월 18일" in korean
    assert ("대운수 2" in korean, "Daeunsu" in english.title()) == (True, False)
    assert "이 대운만 보기" not in korean
    assert "67%" in english  # 40 points of 60.


def test_the_day_masters_own_column_has_no_ten_god(client):
    shown = page(client, f"/bazi-chart/?{couple(AT_HALF_PAST_NINE, '')}")
    assert words(shown.select_one("table tbody td.day")) == "Day master"
