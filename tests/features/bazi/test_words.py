"""The reading says the right thing of the right person."""

import json
from io import BytesIO
from itertools import permutations, product
from random import Random
from statistics import mean
from unicodedata import normalize
from urllib.parse import quote

import pytest
from PIL import Image, ImageChops, ImageFont

from calculators.diagrams.cards.font import FONT_FILE, characters
from calculators.engines.conventions import Scenario
from calculators.languages import LANGUAGES
from calculators.text.active import speaking
from calculators.text.lookup import worded
from calculators.text.shipped import shipped
from tests.prose import paragraphs, random_couples, random_query, sentences, shared
from tests.support import (
    BAZI,
    DETAILS,
    JUN,
    MINA,
    NAMES,
    PREFIXES,
    SAJU,
    couple,
    page,
    result,
    words,
)

# 戊辰 壬戌 辛酉 癸巳, and 丙子 甲午 丙子 丁酉.
A, B = f"{MINA}&time=10:00&zone=8&name=Mina", f"{JUN}&time=18:00&zone=8&name=Jun"


def said(key, language="en", **values):
    with speaking(language):
        return worded(key, **values)


@pytest.mark.parametrize("people", [(A, B), (B, A)])
def test_each_sentence_is_about_the_right_person_whoever_is_typed_first(client, people):
    shown = paragraphs(client, couple(*people, "clock=wall"))
    assert said("portrait.xin-you.text", name="Mina") in shown
    assert said("portrait.bing-zi.text", name="Jun") in shown
    assert said("between.love.fire-metal", one="Jun", other="Mina") in shown
    assert said("image.bing-xin.easy.label") in shown


def test_two_with_one_day_pillar_share_one_portrait(client):
    shown = paragraphs(client, couple(f"{MINA}&name=Mina", "year=1989&month=1&day=1&name=Jun"))
    assert said("portrait.twin.text", name="Jun", image=said("master.xin.label")) in shown
    assert said("portrait.xin-you.text", name="Jun") not in shown


def test_the_details_name_the_viewer_of_each_ten_god(client):
    card = words(page(client, f"{DETAILS}?{couple(A, B)}").select_one("#day-masters"))
    assert "For Mina, Jun is the Direct Officer" in card
    assert "For Jun, Mina is Direct Wealth" in card


def test_two_readings_share_little(client):
    queries = random_couples(24, 5)
    readings = [sentences(paragraphs(client, query)) for query in queries]
    assert mean(shared(one, other) for one, other in permutations(readings, 2)) <= 0.15


def test_each_claim_links_to_its_place_in_the_details(client):
    for query in (random_query(Random(6), scenario) for scenario in Scenario):
        links = [a["href"] for a in page(client, f"{BAZI}?{query}").select(".passage .evidence a")]
        (address,) = {link.partition("#")[0] for link in links}
        ids = {element["id"] for element in page(client, address).select("[id]")}
        assert len(links) >= 5
        assert {link.partition("#")[2] for link in links} <= ids


@pytest.mark.parametrize(
    ("a", "b", "names"),
    [
        (MINA, JUN, ["The elder", "The younger"]),
        (JUN, MINA, ["The younger", "The elder"]),
        (MINA, f"{MINA}&time=09:00&zone=8", ["The first", "The second"]),
        (MINA, "year=1988&month=11&day=3", ["The elder", "The younger"]),
        (f"{MINA}&name=sam", f"{JUN}&name=sam", ["sam (the elder)", "sam (the younger)"]),
        (f"{MINA}&time=09:01&zone=8", f"{MINA}&time=09:00&zone=8", ["The younger", "The elder"]),
        (f"{MINA}&name=bell hooks", JUN, ["bell hooks", "bell hooks’s partner"]),
        (f"{MINA}&name=Sam", f"{JUN}&name=Sam", ["Sam (the elder)", "Sam (the younger)"]),
    ],
)
def test_people_are_told_apart(client, a, b, names):
    shown = page(client, f"{BAZI}?{couple(a, b)}")
    assert [words(name) for name in shown.select(".faces strong")] == names


BABY, TEENAGER = "year=2026&month=6&day=8", "year=2014&month=6&day=8"


@pytest.mark.parametrize(
    ("a", "b", "scenario", "roles"),
    [
        (BABY, MINA, "parent-child", ["parent-child.junior", "parent-child.senior"]),
        (JUN, MINA, "in-laws", ["in-laws.junior", "in-laws.senior"]),
        (JUN, MINA, "mentor", ["mentor.senior", "mentor.junior"]),
        (MINA, BABY, "friendship", ["child.senior", "child.junior"]),
        (BABY, TEENAGER, "siblings", ["children.younger", "children.elder"]),
        (f"{MINA}&name=Kay", BABY, "parent-child", [None, "parent-child.junior"]),
        (MINA, f"{BABY}&name=Kay", "parent-child", ["parent-child.senior", None]),
        (MINA, f"{JUN}&name=Kay", "colleagues", ["of.colleagues", None]),
    ],
)
def test_someone_without_a_nickname_goes_by_their_role(client, a, b, scenario, roles):
    shown = page(client, f"{BAZI}?{couple(a, b, f'scenario={scenario}')}")
    expected = [said(f"role.{role}.label", name="Kay") if role else "Kay" for role in roles]
    assert [words(name).lower() for name in shown.select(".faces strong")] == [
        each.lower() for each in expected
    ]


@pytest.mark.parametrize("name", ["<b>x</b>", "{other}", "**a** [b](c)", "\"'&amp;", "👩‍👩‍👧 민아"])
@pytest.mark.parametrize("route", [BAZI, DETAILS, SAJU])
def test_a_name_stays_text(client, route, name):
    query = couple(f"{MINA}&name={quote(name)}")
    shown = page(client, f"{route}?{query}")
    assert shown.main.get_text().count(name) > 2
    assert client.get(f"{BAZI}result.json?{query}").json()["a"]["name"] == name


@pytest.mark.parametrize(
    ("name", "says"), [("민준", "민준은"), ("지우", "지우는"), ("Mina", "Mina는")]
)
def test_korean_particles_agree_with_a_name(client, name, says):
    text = " ".join(paragraphs(client, couple(f"{MINA}&name={name}"), "/ko"))
    assert says in text
    assert name + {"은": "는", "는": "은"}[says[-1]] not in text


@pytest.mark.parametrize(("scenario", "told"), [("parent-child", True), ("dating", False)])
def test_a_scenario_led_by_the_hour_says_what_was_read_instead(client, scenario, told):
    shown = page(client, f"{BAZI}?{couple(A, JUN, f'scenario={scenario}')}")
    assert (said("reading.hours.instead") in words(shown.select_one("#at-stake"))) == told


def test_schools_say_what_they_add_and_drop_and_their_own_verdict(client):
    verdicts = set()
    for query in [couple(A, B), *random_couples(10, 8)]:
        ours = client.get(f"{BAZI}result.json?{query}").json()
        for school in page(client, f"{DETAILS}?{query}").select("#schools .outcome"):
            theirs = client.get(f"{BAZI}result.json{school.a['href']}").json()
            before, after = ({json.dumps(f) for f in each["facts"]} for each in (ours, theirs))
            if ours["a"]["pillars"] != theirs["a"]["pillars"] or ours["b"] != theirs["b"]:
                change = f"added: {len(after - before)}. Links dropped: {len(before - after)}."
            else:
                change = "Also counted" if after - before else "No longer counted"
            assert change in words(school)
            same = theirs["verdict"] == ours["verdict"]
            assert ("stays the same" if same else theirs["verdict"]["label"]) in words(school)
            verdicts.add(same)
    assert verdicts == {True, False}


def test_saju_speaks_of_these_people_elements_and_animals(client):
    for a, b in ((A, B), (B, A)):
        reading = result(client, SAJU, a, b)["reading"]
        assert said("gunghap.year.fire-earth", one="Jun", other="Mina") in reading["year_elements"]
        assert said("animals.zi-chen.text") in reading["zodiac"]
        assert said("gunghap.day.fire-metal", one="Jun", other="Mina") in reading["day_masters"]
    shown = page(client, f"{SAJU}?{couple(A, B)}")
    assert words(shown.select_one(".theirs")) == said("image.bing-xin.easy.label")
    assert not shown.select(".diagram")


@pytest.mark.parametrize("prefix", PREFIXES.values())
def test_saju_says_nothing_of_a_child_that_is_for_adults(client, prefix):
    shown = page(client, f"{prefix}{SAJU}?{couple(f'{BABY}&name=Bo', f'{MINA}&name=Mina')}")
    assert "속궁합" not in shown.main.text
    child = said("gunghap.young.animal.wu", shown.html["lang"], name="Bo")
    assert child in words(shown.select_one("#zodiac"))


def test_each_tradition_says_what_the_other_gives(client):
    whys = set()
    for query in random_couples(12, 3):
        for here, there in ((BAZI, SAJU), (SAJU, BAZI)):
            opinion = page(client, f"{here}?{query}").select_one("#opinion")
            other = page(client, opinion.select_one("#carry")["href"])
            assert words(opinion.strong) == words(other.h1), there
            whys.add(words(opinion.p).partition(". ")[2])
    assert len(whys) > 4


@pytest.mark.parametrize(
    ("address", "card"),
    [
        (f"{BAZI}?{couple(A, B)}", "/cards/bazi/supportive/xin/bing.png"),
        (f"/ko{SAJU}?{couple(A, B)}", "/ko/cards/saju/golden/xin/bing.png"),
        (f"{NAMES}?name1=Alex&name2=Jordan", "/cards/names/6/8.png"),
        ("/hangul-name-compatibility/?name1=김민준&name2=이서연", "/cards/hangul/8/86.png"),
    ],
)
def test_a_result_has_a_card_whose_address_holds_no_name_or_birth(client, address, card):
    shown = page(client, address)
    assert shown.select_one("meta[property='og:image']")["content"] == f"http://testserver{card}"
    assert shown.select_one("#picture[download]")["href"] == card
    picture = Image.open(BytesIO(client.get(card).content))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))


def test_a_card_shows_its_own_verdict_and_day_masters(client):
    one, other_verdict, other_master = (
        Image.open(BytesIO(client.get(f"/cards/bazi/{path}.png").content))
        for path in ("supportive/xin/bing", "spirited/xin/bing", "supportive/jia/bing")
    )
    assert ImageChops.difference(one, other_verdict).getbbox()[1] > 360  # Below the two images.
    assert ImageChops.difference(one, other_master).getbbox()[1] < 200
    assert client.get("/cards/bazi/perfect/xin/bing.png").status_code == 404


def test_the_cards_font_letters_every_shipped_title():
    families = ("bazi.verdict.", "saju.tier.", "names.band.", "hangul.verdict.")
    for language, (key, _english) in product(PREFIXES, shipped("en").items()):
        title = key.startswith("image.")
        if title or (key.startswith(families) and key.endswith(".label")):
            assert set(shipped(language)[key]) <= set(characters()), (language, key)


@pytest.mark.parametrize("face", [0, 1])
def test_the_font_file_has_kana_kanji_and_every_vietnamese_tone(face):
    font = ImageFont.truetype(FONT_FILE, 20, face)
    toned = map("".join, product("aăâeêioôơuưy", ["", *"\u0300\u0301\u0303\u0309\u0323"]))
    vietnamese = normalize("NFC", "đ" + "".join(toned))
    sample = "さくらヴィー佐々木桜" + vietnamese + vietnamese.upper()
    assert set(sample) <= set(characters())
    lacking = bytes(font.getmask("\u0e01"))  # A Thai letter is drawn as a box.
    assert [each for each in sample if bytes(font.getmask(each)) == lacking] == []


def test_a_japanese_full_stop_sits_on_the_line_and_a_chinese_one_above_it():
    chinese, japanese = (
        ImageFont.truetype(FONT_FILE, 100, LANGUAGES[code].card_face).getbbox("。")[1]
        for code in ("zh-hant", "ja")
    )
    assert japanese > chinese + 10
