import re

import pytest

from calculators.text.placeholders import PLACEHOLDER
from calculators.text.shipped import shipped
from tests.support import (
    BAZI,
    BUSIEST,
    DETAILS,
    MINA,
    NAMES,
    PREFIXES,
    SAJU,
    couple,
    one_of_each_kind,
    page,
    result,
    words,
)

OTHERS = [language for language in PREFIXES if language != "en"]
FAULTY = [
    f"{NAMES}?name1=1&name2=",
    f"{BAZI}?{couple('year=88&month=13&day=&time=24:00&zone=0x', 'year=2022&month=2&day=30')}",
    f"{SAJU}?{couple(f'{MINA}&leap=on&calendar=korean-lunar', f'{MINA}&longitude=9')}",
    f"{SAJU}?{couple('year=1988&month=10&day=9&time=2:30&place=Seoul', f'{MINA}&time=2:30')}",
    f"{SAJU}?{couple('year=1988&month=5&day=8&time=2:30&place=Seoul', 'year=1990&month=2&day=4')}",
]
# Names of people, publishers and standards.
UNTRANSLATED = re.compile(
    r"compatsite|English|OpenFate|Bokki|GeoNames|CC BY|lunar-python|name-compatibility-calculator"
    r"|Cookie|JPL|SHA|JSON|CSV|UTC|DE423|Alex|Jordan|Jos[eé]|Asia/\w+"
    r"|bluewings|RussellSprouts|Bitna|Kim|Lee|Jiwoo|Zeng|Sato[uh]?|korean-lunar-calendar|Xem"
)

# A language in Latin letters: what a word of its own looks like, once it has no accent.
OWN_WORDS = {
    "vi": "(ch|gh?|kh|ngh?|nh|ph|qu|t[hr]|[bcdhklmnprstvx])?[aeiouy]{1,3}(ch|n[gh]|[cmnpt])?"
    "|Saju|Hangul|Latinh|Pythagoras|Hepburn|kana|cookie|web|album|PDF|ics|Nguyen"
}


def english_in(text, language):
    latin = re.findall(r"[A-Za-zÀ-ưẠ-ỹ]{3,}", text)
    own = re.compile(OWN_WORDS.get(language, ""), re.IGNORECASE)
    return [word for word in latin if word.isascii() and not own.fullmatch(word)]


@pytest.mark.parametrize("language", OTHERS)
def test_every_text_is_translated(language):
    assert shipped(language).keys() == shipped("en").keys()
    for key, english in shipped("en").items():
        assert shipped(language)[key], key
        if re.search(
            "[A-Za-z]", PLACEHOLDER.sub("", english)
        ):  # A calendar's sign, such as 손, may be the same.
            assert shipped(language)[key] != english, key


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.slow
def test_no_english_is_left_on_any_kind_of_page(client, language):
    no_english_is_left(client, language, one_of_each_kind)


def no_english_is_left(client, language, choose):
    listed = re.findall("<loc>http://testserver(.*?)</loc>", client.get("/sitemap.xml").text)
    urls = choose(url for url in listed if url.startswith(f"/{language}/"))
    urls += [f"/{language}{url}" for url in (*FAULTY, f"{BAZI}?{couple(*BUSIEST)}")]
    for url in urls:
        shown = page(client, url)
        for literal in shown.select("code, math, .source, .spellings [lang=en], [hidden]"):
            literal.decompose()
        spoken = [element["aria-label"] for element in shown.select("[aria-label]")]
        text = " ".join([words(shown), shown.select_one("[name=description]")["content"], *spoken])
        assert english_in(UNTRANSLATED.sub("", text), language) == [], url


@pytest.mark.parametrize("language", OTHERS)
def test_the_text_in_json_is_translated(client, language):
    texts = [
        result(client, f"/{language}{BAZI}")["notes"][0]["message"],
        result(client, f"/{language}{SAJU}")["reading"]["zodiac"],
        result(client, f"/{language}{SAJU}", "year=88")["errors"]["a-year"][0]["message"],
        client.get(f"/{language}{BAZI}verification.json").json()["limitations"][0],
        client.get(f"/{language}{NAMES}contract.json").json()["scope"],
    ]
    assert english_in(UNTRANSLATED.sub("", " ".join(texts)), language) == []


@pytest.mark.parametrize(
    ("language", "wrong"),
    [
        ("zh-hant", "醜幹乾衝冲杀财伤会阳时这个们"),
        ("zh-hans", "醜幹沖剋殺財傷會陽時這個們"),
        ("ko", "醜"),
        ("ja", "醜沖會氣龜對學祿驛财杀"),
    ],
)
def test_no_converter_has_spoiled_a_character(language, wrong):
    trigram = "xem-tuoi.cung.6.label"  # The one place where 乾 is right.
    written = "".join(text for key, text in shipped(language).items() if key != trigram)
    assert set(written) & set(wrong) == set()


@pytest.mark.parametrize(
    ("language", "gods"),
    [
        ("zh-hant", "比肩 劫財 食神 傷官 偏財 正財 七殺 正官 偏印 正印"),
        ("zh-hans", "比肩 劫财 食神 伤官 偏财 正财 七杀 正官 偏印 正印"),
        ("ko", "비견 겁재 식신 상관 편재 정재 편관 정관 편인 정인"),
        ("ja", "比肩 劫財 食神 傷官 偏財 正財 偏官 正官 偏印 印綬"),
    ],
)
def test_the_ten_gods_have_their_customary_names(language, gods):
    texts = shipped(language)
    assert [texts[k] for k in texts if re.fullmatch(r"bazi\.god\..*label", k)] == gods.split()


def test_korean_gives_each_character_beside_its_reading(client):
    chart = page(client, f"/ko{DETAILS}?{couple()}").select_one(".chart")
    assert [words(glyph) for glyph in chart.select(".day .glyph")] == ["辛 신", "酉 유"]


def test_korean_particles_agree_in_a_real_reading(client):
    reading = "".join(result(client, f"/ko{SAJU}")["reading"].values())
    assert "화(火)" in reading
    assert not re.search(r"[화토]\(.\)[이은을과] |금\(金\)[가는를와] |이\(가\)", reading)
