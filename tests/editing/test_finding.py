"""Browsing and searching the texts."""

import re
from collections import Counter
from random import Random
from unicodedata import normalize
from urllib.parse import urlencode

import pytest
from django.urls import resolve

from calculators.editing import outline
from calculators.editing.lists import LISTED_LIMIT
from calculators.editing.preview import spot_of
from calculators.editing.search import search
from calculators.site.registry import PAGES, RESOURCES
from calculators.text.catalogue import texts
from calculators.text.lookup import Phrase
from calculators.text.shipped import shipped
from tests.editing.desk import KEY, TEXTS
from tests.editor import Editor
from tests.support import PREFIXES

pytestmark = pytest.mark.slow


def found(desk, **query):
    links = desk.open(f"{TEXTS}?{urlencode(query)}").page.select(".sides > div:first-of-type a")
    return [link["href"].split("/")[-3].partition(".")[2] for link in links]


def test_every_section_names_a_page():
    assert {each.section.page for each in texts().values()} <= {
        *PAGES,
        *(r.name for r in RESOURCES),
        "errors",
    }


def test_the_outline_leads_to_every_text_and_label(hana):
    tab = hana.open(TEXTS)
    assert sum(map(int, tab.texts(".outline small"))) == len(texts())
    link = next(a for a in tab.page.select(".outline a") if a.text == texts()[KEY].section.title)
    assert link.find_parent("details").summary.text == "Saju compatibility"
    section = hana.open(link["href"])
    assert section.texts("h1") == section.texts("[aria-current]") == [link.text]
    assert section.texts(".caption")[0] == "Zodiac: heading"
    titles = [shipped(language)["saju.zodiac.title"] for language in PREFIXES]
    assert section.texts(".sides a")[: len(titles)] == titles


def test_every_section_has_its_own_address_and_is_listed_whole():
    counts = Counter(outline.places().values())
    assert len({place.slug for place in counts}) == len(counts)
    assert max(counts.values()) <= LISTED_LIMIT


def test_no_title_in_the_outline_is_a_path_or_a_key():
    titles = {title for p in outline.places().values() for title in (p.page, p.section)}
    assert [title for title in titles if re.search(r"[/_]|\w\.\w|^[a-z]", title)] == []


YEARS = "saju.year_elements.feeds"


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("OLD friends zodiac", KEY),
        ("The Dragon and the Rat belong to one trine.", KEY),
        ("Jun was born in a year of Fire, which feeds the Earth of Mina's year.", YEARS),
        ("귀한 인연", "saju.tier.golden.label"),
        ("A bond wroth tending", "saju.tier.tending.label"),
        (KEY, KEY),
    ],
)
def test_a_search_finds_its_text_first(hana, query, key):
    assert found(hana, q=query)[0] == key


def test_a_search_finds_a_text_that_is_nearly_all_placeholder(hana):
    assert "years.starts.label" in found(hana, q="2028年2月4日起")[:5]


@pytest.mark.parametrize("language", PREFIXES)
def test_a_pasted_sentence_is_found_whatever_values_it_holds(language):
    written = {key: shipped(language)[key] for key in texts()}
    sentences = [
        (key, str(Phrase("a.text", sentence, texts()[key].samples(language))))
        for key, text in written.items()
        for sentence in re.split(r"(?<=[.!?])\s+|(?<=。)", text)
        # A frame such as "{name}: {value}" has no words of its own to be found by.
        if "{" in sentence and len(re.sub(r"\{\w+\}|\W", "", sentence)) > 4
    ]
    sample = Random(1).sample(sentences, 10)
    assert [each for key, each in sample if key not in search(each, written)[:40]] == []


def test_filters(hana):
    hana.save(f"ko.{KEY}", "고친 글")
    assert found(hana, status="edited") == found(hana, q="고친") == [KEY]
    assert found(hana, status="edited", language="en") == []
    assert KEY not in found(hana, status="shipped", language="ko", q="고친")
    assert KEY in found(hana, q=shipped("ko")[KEY][-20:])  # By the words that it replaced.
    assert "Edited by hana" in hana.open(f"{TEXTS}?q=고친").texts(".mark")


def test_a_search_says_when_it_finds_nothing_or_too_much(hana):
    assert "No text matches" in hana.open(f"{TEXTS}?q=zzqqzz").page.text
    tab = hana.open(f"{TEXTS}?q=the")
    assert (len(tab.page.select(".sides")), "Add a word" in tab.page.text) == (40, True)


def test_a_search_reaches_pages_and_questions(hana):
    assert hana.open(f"{TEXTS}?q=run+no+analytics").texts("a[href*='document/pages']") == [
        "Privacy"
    ]


def test_a_list_shows_words_without_markup_and_cuts_a_long_text(hana):
    hana.save(f"en.{KEY}", "**Pelicans** " + "fly " * 60)
    (cell,) = (text for text in hana.open(f"{TEXTS}?q=Pelicans").texts("a") if "Pelicans" in text)
    assert cell.endswith("…")
    assert "*" not in cell


def test_a_label_is_previewed_on_a_page_that_shows_it(hana):
    tab = hana.open(Editor.address("en.form.field.place.label"))
    assert "Home town" in tab.press("Preview", wording="Home town").preview().get_text()


def test_a_text_is_captioned_in_plain_words():
    assert outline.caption("bazi.verdict.balanced.label") == "Verdict, balanced: short line"


def test_a_search_ranks_the_closest_text_first_and_finds_words_in_any_order():
    written = {"long": "A trine of three animals", "short": "A trine", "mixed": "trine, a"}
    assert search("a trine", written) == ["short", "long", "mixed"]
    assert search("**", written) == search("zebra crossing", written) == []


def test_a_pasted_passage_must_hold_a_texts_pieces_in_order():
    written = {"twice": "Say ah {name} ah {other} ah.", "other": "Nothing like it."}
    assert search("Say ah Mina ah Jun ah.", written) == ["twice"]
    assert search("xyz say ah mina q ah. xyz xyz xyz xyz xyz xyz xyz", written) == []


def test_one_character_can_find_a_text():
    assert search("88岁88888888", {"age": "{age}岁", "other": "年"}) == ["age"]
    assert search("88 is what it was then", {"age": "{age} is"}) == []


def test_a_list_quotes_a_separator_and_keeps_a_labels_asterisk(hana):
    hana.save("en.terms.animal.chen.label", "Wyrm *")
    hana.save("en.terms.phrase.separator.label", " / ")
    assert {*hana.open(f"{TEXTS}?status=edited&language=en").texts(".sides a")} == {
        "Wyrm *",
        "“ / ”",
    }


def test_a_section_can_list_what_is_not_edited(hana):
    hana.save(f"en.{KEY}", "Mine.")
    section = outline.places()[KEY].slug
    keys = found(hana, section=section, status="shipped", language="en")
    assert ("saju.zodiac.title" in keys, KEY in keys) == (True, False)


def test_a_pages_own_texts_come_before_those_that_it_borrows():
    first = next(k for k, place in outline.places().items() if place.page == "Saju compatibility")
    assert first.startswith("saju.")


def test_a_ten_god_is_captioned_as_one():
    assert outline.caption("bazi.god.friend.label").startswith("Ten God, friend")


def test_a_text_is_previewed_within_its_calculator_in_the_place_of_its_nearest_kin():
    assert spot_of("saju.tier.opposites.label", "en").address.startswith("/saju-compatibility/?")
    for key in Random(2).sample(sorted(texts()), 25):
        spot, page = spot_of(key, "en"), PAGES.get(texts()[key].section.page)
        if spot and page:
            assert resolve(spot.address.partition("?")[0]).url_name in {
                name for name, each in PAGES.items() if each.calculator == page.calculator
            }


@pytest.mark.parametrize("typed", ["Đón Kim Lâu", "don kim lau", normalize("NFD", "đón Kim Lâu")])
def test_vietnamese_is_found_with_or_without_its_marks(typed):
    assert search(typed, {"metal": "Kim", "year": "Năm nay đón Kim Lâu."})[0] == "year"
