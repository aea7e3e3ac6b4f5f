"""Tables, figures and asides that a practitioner would check against a handbook."""

import datetime as dt
from dataclasses import replace
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest

from calculators.births.forms.party import BaziForm
from calculators.births.party import Party
from calculators.births.person import GivenDate
from calculators.engines.cycle import STEMS, Element
from calculators.features.bazi import explanation as bazi
from calculators.features.bazi.pair import match
from calculators.features.details.reading import Details
from calculators.features.names import reading as names
from calculators.features.reference.animals import animal
from calculators.features.reference.day_masters import DayMaster
from calculators.features.reference.finder import Finding
from calculators.features.reference.glossary import glossary
from calculators.features.saju import explanation as saju
from calculators.features.sheet import explanation as sheet
from calculators.features.sheet.asked import Asked
from calculators.features.sheet.reading import ChartReading
from calculators.pages.present import almanac_date
from tests.features.bazi.test_claims import read
from tests.features.test_choice_of_words import A, B
from tests.groups import BAZI_GROUP, THREE, group
from tests.support import BAZI, DETAILS, JUN, MINA, NAMES, SAJU, couple, page, result, words


def pairs(count):
    random = Random(5)

    def born():
        day = f"{random.randint(1960, 2000)}-{random.randint(1, 12):02}-{random.randint(10, 28)}"
        return f"{day} {random.randint(10, 22)}:00"

    return [read(born(), born()) for _ in range(count)]


def test_a_schools_verdict_is_that_of_reading_the_pair_its_way():
    for reading in pairs(60):
        party = reading.party
        theirs = {
            f"{name}={value}": match(replace(party, conventions=conventions)).verdict
            for name, value, conventions in party.conventions.variants()
        }
        for school in Details(party).schools:
            assert school.verdict == theirs[school.link.rpartition("&")[2]]


def test_the_details_list_the_heaviest_links_first():
    for reading in pairs(30):
        weights = [each.fact.weight(reading.party.scenario) for each in reading.findings.patterns]
        assert weights == sorted(weights, reverse=True)
        for pattern in reading.findings.patterns:
            assert bool(pattern.parts) == (pattern.fact.relation == "trine")


def test_the_ten_gods_table_says_which_are_alike_in_yin_and_yang(client):
    rows = words(page(client, f"{BAZI}how-it-works/").main)
    assert "Friend The same element · alike in yin and yang" in rows
    assert "Rob Wealth The same element · unlike in yin and yang" in rows
    assert bazi.explanation().example.party.charts[0].day.stem == "辛"


def test_the_sheets_explanation_has_the_handbooks_tables():
    explained = sheet.explanation()
    run, void = explained.voids[0]
    assert (run[:2], run[-2:], "".join(void)) == ("甲子", "癸酉", "戌亥")
    forward = next(each for each in explained.starts if each.values["months"] == "20.55")
    assert float(forward.values["gap"]) == pytest.approx(20.55 * 6, abs=0.05)


@pytest.mark.parametrize(("name", "hours"), [("rat", "23:00–01:00"), ("horse", "11:00–13:00")])
def test_an_animal_has_its_double_hour(name, hours):
    assert animal(name).hours == hours


def test_the_extras_json_names_whose_sound_leads_and_only_a_real_spouse_star(client):
    def extras(a, b):
        return client.get(f"{BAZI}details.json?{couple(a, b)}").json()["extras"]

    # Jun's 澗下水 feeds Mina's 大林木. To 辛, 丙 is the Direct Officer: a woman's spouse star.
    assert [extras(*people)["sounds"]["leader"] for people in ((A, B), (B, A), (A, A))] == [
        "b",
        "a",
        None,
    ]
    for sex, told in (("female", True), ("male", False)):
        text = words(page(client, f"{DETAILS}?{couple(f'{A}&sex={sex}', B)}").main)
        assert ("Jun’s day master is itself that star" in text) == told


def test_a_sheet_marks_the_elements_that_back_the_day_master():
    own = Details(pairs(1)[0].party).sheets[0]
    master = own.member.chart.day.stem.element
    backing = {each for each in Element if master in (each, each.feeds)}
    assert {bar.element for bar in own.bars if bar.supporter} == backing


def test_the_years_say_if_female_only_where_the_sex_is_not_given(client):
    def text(sex):
        return words(page(client, f"{BAZI}years/?{couple(A + sex, B + sex)}").main)

    assert ["if female" in text(sex) for sex in ("", "&sex=female")] == [True, False]


def test_saju_names_both_people_of_one_element(client):
    reading = result(client, SAJU, A, f"{MINA}&name=Jun")["reading"]
    assert reading["year_elements"].startswith("Mina and Jun were both born")


def test_the_finder_reads_a_leap_month_and_names_korea_only_where_it_differs(client):
    def found(query):
        return words(page(client, f"/zodiac/?{query}").main)

    assert "23 May 2020" in found("a-year=2020&a-month=闰四月&a-day=1&a-calendar=chinese-lunar")
    plain = len(found("a-year=2000&a-month=6&a-day=1").split("Korea"))
    assert len(found("a-year=1997&a-month=2&a-day=7").split("Korea")) > plain
    assert len(found("a-year=1999&a-month=2&a-day=7").split("Korea")) == plain


def test_only_hangul_names_are_sent_to_the_hangul_game(client):
    shown = page(client, f"{NAMES}?name1=王芳&name2=Jordan")
    assert not shown.select("main a[href*='hangul-name-compatibility/?']")


@pytest.mark.parametrize(
    ("typed", "offered"), [("김민준!", 1), ("!!", 0), ("가나다라마바사아자차카!", 0)]
)
def test_a_hangul_name_is_offered_without_its_strays_only_if_it_would_do(client, typed, offered):
    answer = client.get(
        "/hangul-name-compatibility/result.json", {"name1": typed, "name2": "이서연"}
    )
    assert len(answer.json()["errors"]["name1"][0].get("choices", [])) == offered


def test_a_group_keeps_the_chosen_person_in_another_language(client):
    shown = page(client, f"{BAZI_GROUP}?{urlencode(group(*THREE, person='b'))}")
    assert "person=b" in shown.select_one(".languages a[hreflang=ko]")["href"]


def test_the_explanation_opens_each_month_at_its_term_and_counts_days_from_jiazi():
    explained = bazi.explanation()
    months = dict(explained.terms)
    assert (months["立春"], months["大雪"], months["小寒"]) == ("寅", "子", "丑")
    assert (str(explained.first_pillar), explained.master) == ("甲子", "甲")
    assert [god for god, *_ in explained.gods[:2]] == ["friend", "rob-wealth"]


def test_a_convention_lists_only_what_it_adds():
    added = dict(bazi.explanation().conventions["semi-trine"])
    assert [value for value, text in added.items() if "申辰" in text] == ["any-two"]


def test_a_relation_has_a_figure_at_two_pillars_and_a_group_one_for_anywhere():
    rarity = {each.name: each.rarity for each, _table in bazi.explanation().relations}
    assert rarity["clash"] == "1 pair in 12 at these pillars"
    assert rarity["trine"].endswith("have one somewhere")


def test_a_star_says_whether_it_is_counted_from_a_stem_or_a_branch():
    origins = {str(table.origin) for table in sheet.explanation().stars}
    assert {"stem" in origin for origin in origins} == {True, False}


def test_the_names_explanation_counts_81_pairs_and_four_steps():
    explained = names.explain("Alex", "Jordan", 200)
    assert (explained.pairs, explained.most_steps) == (81, 4)
    assert [len(row) for row in explained.scores.values()] == [9] * 9


def test_sajus_explanation_gives_the_range_of_its_sums():
    explained = saju.explanation()
    tables = [table.values() for table in explained.points.values()]
    assert (explained.least, explained.most) == tuple(
        explained.base + sum(map(end, tables)) for end in (min, max)
    )


def test_the_glossary_lists_the_terms_and_the_sounds():
    members = {entry.id: entry.members for group in glossary().groups for entry in group.entries}
    assert [len(members[name]) for name in ("stem", "branch", "solar-term", "sound")] == [
        10,
        12,
        12,
        30,
    ]
    assert all(each == [] or len(each) >= 10 for each in members.values())


@pytest.mark.parametrize(
    ("date", "animals", "reasoned"),
    [((1990, 2, 4), 2, True), ((1990, 2, 28), 1, True), ((1990, 3, 1), 1, False)],
)
def test_the_finder_gives_two_animals_on_the_day_of_lichun_and_reasons_until_march(
    date, animals, reasoned
):
    found = Finding(GivenDate(*date))
    assert (len(found.animals), bool(found.reasons)) == (animals, reasoned)
    assert [step.date for step in found.timeline if step.is_birth] == [dt.date(*date)]


def test_the_almanacs_day_turns_at_16_00_utc():
    assert [almanac_date(dt.datetime(2027, 1, 1, hour, 30)).day for hour in (15, 16)] == [1, 2]


def test_a_sheets_figures_and_words_follow_its_points():
    backings = set()
    for reading in pairs(60):
        chart = ChartReading(Asked(Party(reading.party.tradition, reading.party.people[:1])))
        own, balance = chart.own, chart.own.member.balance
        assert (
            abs(own.support_percent - 100 * balance.support / sum(balance.points.values())) <= 0.5
        )
        assert {link.words.name for link in own.routine} <= {"stem-control"}
        backings.add((chart.portrait[1].key, bool(own.routine)))
    assert any(routine for _key, routine in backings)
    assert "sheet.portrait.open.text" not in dict(backings)


def test_a_name_is_said_to_be_read_otherwise_only_if_it_is(client):
    shown = page(client, f"{NAMES}?name1=Jos%C3%A9&name2=Jordan")
    assert [
        bool(h.find_next_sibling(class_="small")) for h in shown.select(".card h3[translate]")
    ] == [True, False]


@pytest.mark.parametrize(
    ("a", "b", "offered"),
    [
        ("time=09:10&place=Seoul", "time=09:10&place=Seoul", {"wall"}),
        (
            "time=09:10&place=Seoul&clock=wall",
            "time=09:10&place=Seoul",
            {"mean-solar", "true-solar"},
        ),
        ("time=09:10&place=Seoul&clock=wall", "time=09:10&zone=8", {None}),
        ("time=23:30&zone=8", "time=23:40&zone=8", {"day-boundary"}),
    ],
)
def test_each_other_clock_that_changes_a_pillar_is_offered_under_its_name(a, b, offered):
    form = BaziForm(dict(parse_qsl(couple(f"{MINA}&{a}", f"{JUN}&{b}"))))
    assert form.is_valid()
    schools = [each for each in Details(form.party).schools if "would have" in each.changes[0]]
    queries = [dict(parse_qsl(school.link[1:])) for school in schools]
    assert {"day-boundary" if "day-boundary" in q else q.get("clock") for q in queries} == offered
    assert len({school.label for school in schools}) == len(offered)
    assert ("where the town is known" in schools[0].label) == (None in offered)


def test_a_balanced_chart_with_no_hour_leaves_only_its_helpful_element_open(client):
    text = words(page(client, "/bazi-chart/?a-year=1995&a-month=9&a-day=17").main)
    assert "about as much as it asks of it. Which element it would most welcome depends" in text


def test_an_element_that_the_other_lacks_is_not_said_to_be_brought(client):
    a = "year=1970&month=10&day=24&time=19:00&zone=8&name=Mina"
    b = "year=1971&month=4&day=15&time=20:00&zone=8"
    text = words(page(client, f"{DETAILS}?{couple(a, b)}").main)  # 庚戌 丙戌 丁丑 庚戌
    assert "welcomes Wood, which Mina’s pillars do not hold" in text


def test_a_day_master_opens_its_sentence_with_a_capital():
    assert all(str(each.line)[0].isupper() for each in DayMaster(STEMS[0]).meetings)
