"""The zodiac, the day masters and the glossary."""

import re
from difflib import SequenceMatcher
from itertools import combinations

import pytest
from pypinyin import Style, pinyin
from tyme4py.lunar import LunarDay

from calculators.engines.extras import KoreanPair
from calculators.engines.relations import Relation
from calculators.engines.sounds import SOUNDS
from calculators.engines.stages import Stage
from calculators.engines.stars import Star
from calculators.engines.ten_gods import TenGod
from calculators.features.reference.animals import ANIMALS
from calculators.features.reference.day_masters import DAY_MASTERS
from calculators.features.reference.glossary import VOCABULARY
from calculators.languages import LANGUAGES, table
from calculators.text.characters import written
from calculators.text.shipped import shipped
from tests.support import BAZI, PREFIXES, SAJU, couple, form_of, page, sample_pages, words

TERMS = {k: v for parts in VOCABULARY.values() for p in parts for k, v in p.items() if k != "copy"}


def found(client, year, month, day, more=""):
    return page(client, f"/zodiac/?a-year={year}&a-month={month}&a-day={day}{more}")


@pytest.mark.parametrize(
    ("date", "animal", "reason"),
    [
        ((1988, 1, 20), "Rabbit", "Either way you are the Rabbit"),
        ((1988, 2, 10), "Dragon", "will call you the Rabbit"),  # New Year was on 17 February.
        ((1990, 1, 27), "Snake", "will call you the Horse"),  # New Year's Day itself.
        ((1900, 1, 1), "Pig", "most of 1900 belongs to the Rat"),
        ((1990, 2, 3), "Snake", "in some time zones it fell on your birthday"),  # 02:14 UTC.
    ],
)
def test_a_winter_birthday_is_explained(client, date, animal, reason):
    shown = found(client, *date)
    assert words(shown.h1) == f"You are the {animal}"
    assert reason in words(shown.select_one("#why"))


def test_on_the_day_of_lichun_the_time_decides(client):
    shown = found(client, 2024, 2, 4)
    assert words(shown.h1) == "The Rabbit or the Dragon"
    assert "4 February 2024 16:27" in words(shown.select_one(".lead"))
    assert "will call you the Rabbit" in words(shown.select_one("#why"))


def test_lichun_late_in_china_is_the_next_day_in_korea(client):
    for day in (4, 5):  # It came at 23:18 in China.
        assert words(found(client, 1984, 2, day).h1) == "The Pig or the Rat"


@pytest.mark.parametrize("date", [(1988, 11, 2), (2099, 12, 31)])
def test_any_other_birthday_needs_no_explanation_and_is_handed_on(client, date):
    shown = found(client, *date)
    assert not shown.select("#why")
    for link in shown.select(".call"):
        address, _hash, target = link["href"].partition("#")
        chart = form_of(client, page(client, address))
        assert chart.select_one("#a-year")["value"] == str(date[0])
        assert chart.select(f"#{target or 'main'}")


@pytest.mark.parametrize(
    "typed",
    [
        ("１９８８年", "Feb", "10th"),
        ("1988년", "2월", " 10일"),
        ("一九八七", "腊月", "廿三", "&a-calendar=chinese-lunar"),
    ],
)
def test_a_date_is_read_as_people_type_it(client, typed):
    assert words(found(client, *typed).select_one(".lead")).startswith("10 February 1988 falls")


@pytest.mark.parametrize(
    ("typed", "field"),
    [(("88", "2", "10"), "year"), (("1989", "2", "30"), "day"), (("1988", "", "1"), "month")],
)
def test_a_mistake_names_its_field_and_keeps_the_date(client, typed, field):
    shown = found(client, *typed)
    assert [link["href"] for link in shown.select(".problems a[href^='#']")] == [f"#a-{field}"]
    assert tuple(box["value"] for box in shown.select(".date input")) == typed


def test_an_animals_years(client):
    rows = [words(row) for row in page(client, "/zodiac/dragon/").select("#years li")]
    assert [int(row[:4]) for row in rows] == list(range(1904, 2100, 12))
    assert re.search("From 4 February 2024 16:27:.. Until 3 February 2025 22:10", rows[10])
    assert rows[10].endswith(f"{LunarDay(2024, 1, 1).get_solar_day().get_day()} February 2024")
    assert "17:27" in words(page(client, "/ko/zodiac/dragon/").select("#years li")[10])


def entries(element):
    return [link["href"].partition("#")[2] for link in element.select("a[href*='/glossary/#']")]


def test_the_rat_with_each_animal(client):
    shown = page(client, "/zodiac/rat/")
    assert "23:00–01:00" in words(shown.select_one(".particulars"))
    assert "大雪" in words(shown.select_one(".particulars"))
    assert [" ".join(entries(row)) for row in shown.select("#others li")] == [
        *("", "combination", "", "punishment", "trine", "", "clash", "harm wonjin", "trine"),
        *("destruction gwimun", "", ""),
    ]


def test_the_jewel_with_the_sun(client):
    shown = page(client, "/day-masters/xin/")
    sun = shown.select("#others li")[2]
    assert entries(sun) == ["direct-officer", "direct-wealth", "stem-combination", "stem-control"]
    assert sun.p.text == shipped("en")["image.bing-xin.easy.label"]
    assert [entries(day) for day in shown.select("#days li") if "辛酉" in day.text] == [
        ["friend", "linguan"]
    ]


@pytest.mark.parametrize("language", PREFIXES)
@pytest.mark.parametrize(("file", "names"), [("zodiac", ANIMALS), ("day-masters", DAY_MASTERS)])
def test_each_portrait_is_its_own(language, file, names):
    for part in ("text", "company.text"):
        texts = [shipped(language)[f"{file}.{name}.{part}"] for name in names]
        for one, other in combinations(texts, 2):
            assert SequenceMatcher(None, one.split(), other.split()).ratio() < 0.5


@pytest.mark.parametrize(("folder", "names"), [("zodiac", ANIMALS), ("day-masters", DAY_MASTERS)])
def test_every_portrait_is_listed_and_leads_to_a_calculator(client, folder, names):
    listed = [link["href"] for link in page(client, f"/{folder}/").select(".gallery a")]
    assert listed == [f"/{folder}/{name}/" for name in names]
    for address in listed:
        shown = page(client, address)
        assert shown.select("main a[href='/bazi-compatibility/']")
        assert set(entries(shown)) <= TERMS.keys()


def test_every_glossary_link_has_its_target(client):
    targets = {entry["id"] for entry in page(client, "/glossary/").select(".glossary > div")}
    pages = "".join(client.get(each.url("en")).text for each in sample_pages())
    linked = set(re.findall('/glossary/#([^"]*)', pages))
    assert len(linked) > 40
    assert linked - targets == set()


@pytest.mark.parametrize(("path", "term"), [(BAZI, "ten-gods"), (SAJU, "sok-gunghap")])
def test_a_pairs_reading_links_to_the_glossary(client, path, term):
    assert term in entries(page(client, f"{path}?{couple()}").main)


def test_the_glossary_has_every_chinese_term_of_the_english_pages(client):
    """Apart from books, and the characters of names, tales and a day's signs."""
    aside = ("names.", "zodiac.", "weddings.sign.", "terms.hour.", "form.time.")
    told = " ".join(text for key, text in shipped("en").items() if not key.startswith(aside))
    used = set(re.findall("[一-鿿]+", re.sub("《.*?》", "", told)))
    listed = set(re.findall("[一-鿿]+", page(client, "/glossary/").main.text))
    made_of_entries = re.compile(f"({'|'.join(listed)})+").fullmatch
    assert len(used) > 50
    assert {word for word in used if not made_of_entries(word)} == set()


def test_the_glossary_has_all_that_the_engines_can_name():
    assert {*Relation, *TenGod, *KoreanPair} <= TERMS.keys()
    for each in (*Star, *Stage):
        assert TERMS[each.name.lower()] == each


def test_the_pinyin_is_that_of_the_characters():
    names = TERMS | {sound.name: sound.name for sound in SOUNDS.values()}
    for name, reading in table("en", "glossary").items():
        for characters in (names[name], written(names[name], LANGUAGES["zh-hans"])):
            each = (pinyin(one, Style.TONE, heteronym=True)[0] for one in characters)
            pattern = "[ ’]?".join(f"({'|'.join(readings)})" for readings in each)
            assert re.fullmatch(pattern, reading), name


def test_the_japanese_index_goes_by_the_kana(client):
    listed = [link["href"][1:] for link in page(client, "/ja/glossary/").select(".term-index a")]
    assert sorted(listed) == sorted(TERMS)
    # いんよう, かんごう, ごぎょう, たいあん, ろくよう
    some = ["yin-yang", "stem-combination", "elements", "taian", "rokuyo"]
    assert [name for name in listed if name in some] == some
