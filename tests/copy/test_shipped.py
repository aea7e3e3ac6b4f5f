import re

import pytest

from calculators.copy.lookup import Phrase
from calculators.copy.shipped import placeholder_meanings, placeholders, shipped
from calculators.editing.form import WordingForm
from calculators.editing.showcase import appearances, real_values
from calculators.models import Text
from tests.support import DATA, PREFIXES


def test_no_released_key_is_dropped_and_every_key_is_on_record():
    assert (DATA / "copy-keys.txt").read_text().split() == sorted(shipped("en"))


def test_every_text_appears_on_some_page_with_values_for_its_placeholders():
    assert appearances().keys() == shipped("en").keys()
    assert real_values("saju.zodiac.trine", "en") == {"a_animal": "Dragon", "b_animal": "Rat"}


def test_every_placeholder_has_a_meaning_and_no_meaning_is_spare():
    assert {name for key in shipped("en") for name in placeholders(key)} == set(
        placeholder_meanings()
    )


@pytest.mark.parametrize("language", PREFIXES)
def test_every_shipped_text_would_pass_an_editors_checks(language):
    for key, wording in shipped(language).items():
        text = Text(language=language, key=key)
        assert WordingForm(text, {"wording": wording, "version": text.version}).errors == {}, key


def test_a_line_is_plain_text():
    assert Phrase("some.title", "1. <b> *x*", {}).__html__() == "1. &lt;b&gt; *x*"


def test_the_english_assumes_nobodys_sex():
    gendered = r"\b(he|she|him|his|hers?|husband|wife|man|woman|boyfriend|girlfriend)\b"
    assert re.findall(gendered, " ".join(shipped("en").values()), re.IGNORECASE) == []


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("**a** [b](/c)", '<p><strong>a</strong> <a href="/c">b</a></p>'),
        ("**궁합(宮合)**은", "<p><strong>궁합(宮合)</strong>은</p>"),
        ("<script>x</script>", "<p>&lt;script&gt;x&lt;/script&gt;</p>"),
        ("[a](javascript:x)", "<p>[a](javascript:x)</p>"),
        ("![a](/b.png)", '<p>!<a href="/b.png">a</a></p>'),
        ("{name}", "<p>&lt;b&gt;*x*</p>"),
    ],
)
def test_text_is_markdown_and_nothing_more(source, html):
    assert Phrase("some.text", source, {"name": "<b>*x*"}).__html__() == html
