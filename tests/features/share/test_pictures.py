from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from calculators.diagrams.cards.drawing import TALL, WIDE
from calculators.diagrams.cards.font import characters
from calculators.diagrams.cards.lettering import fitted
from calculators.languages import LANGUAGES
from calculators.pages import cards
from calculators.pages.links import url
from calculators.site.registry import PAGES
from calculators.text.shipped import shipped
from tests.features.share.support import ORIGIN, meta
from tests.support import BAZI, MINA, PREFIXES, couple, page

CARD = "/cards/bazi/supportive/xin/bing.png"


def size(response):
    return Image.open(BytesIO(response.content)).size


@pytest.mark.parametrize("name", ["home", "bazi", "sheet", "weddings", "saju-group", "zodiac"])
def test_a_page_has_a_preview(client, name):
    shown = page(client, f"{url(name)}?{next(iter(PAGES[name].examples), '')}")
    picture = client.get(meta(shown, "image").removeprefix(ORIGIN))
    assert size(picture) == (int(meta(shown, "image:width")), int(meta(shown, "image:height")))
    assert meta(shown, "url").startswith(ORIGIN + url(name))
    assert meta(shown, "type") == "website"


def test_nicknames_are_on_a_picture_only_by_choice_and_it_is_not_kept(client):
    shown = page(client, f"{BAZI}?{couple(f'{MINA}&name=Mina')}")
    plain, named = shown.select_one("#tall")["href"], shown.select("#named a")[1]["href"]
    assert "Mina" not in plain + meta(shown, "image")
    assert named == f"{plain}?name1=Mina"
    without, with_name = client.get(plain), client.get(named)
    assert size(without) == size(with_name) == (1080, 1920)
    assert without.content != with_name.content
    assert "no-store" in with_name["Cache-Control"]


def test_a_name_that_the_font_cannot_letter_is_left_off(client):
    assert client.get(f"{CARD}?name1=ليلى").content == client.get(CARD).content
    assert not page(client, f"{BAZI}?{couple(f'{MINA}&name=ليلى')}").select("#named")


@pytest.mark.parametrize(
    ("hosts", "host"),
    [(["a.example", "b.example"], "a.example"), ([".c.example", "localhost"], "c.example")],
)
def test_a_picture_is_signed_with_the_sites_address(settings, hosts, host):
    settings.ALLOWED_HOSTS = hosts
    assert cards.signature().endswith(f" · {host}")


@pytest.mark.parametrize("language", PREFIXES)
def test_the_longest_lines_wrap_whole_and_stay_legible(language):
    lines = [text for key, text in shipped(language).items() if key.startswith("image.")]
    for text, shape in product(sorted(lines, key=len)[-5:], (WIDE, TALL)):
        room, face = shape.width - 160, LANGUAGES[language].card_face
        font, wrapped = fitted(text, shape.line.size, room, shape.line.lines, face)
        assert "".join(wrapped).replace(" ", "") == text.replace(" ", "")
        assert max(map(font.getlength, wrapped)) <= shape.width - 160
        assert font.size >= 0.75 * shape.line.size, text
        assert not any(line.startswith(tuple("，。、")) for line in wrapped)


@pytest.mark.parametrize("language", PREFIXES)
def test_the_font_letters_the_images_and_the_sites_own_card(language):
    drawn = (
        t for key, t in shipped(language).items() if key.startswith(("master.", "share.card."))
    )
    assert set("".join(drawn)) <= set(characters())


@pytest.mark.parametrize(
    "lines",
    [["あたたかく、", "ほどよい刺激"], ["大樹は上へ、草花は横へ。", "どちらにも場所がいる"]],
)
def test_kana_break_at_a_pause_and_stay_with_their_kanji(lines):
    assert fitted("".join(lines), 104, 920, 2, 1)[1] == lines
