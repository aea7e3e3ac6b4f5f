from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from calculators.diagrams.cards.drawing import WIDE, Medal, draw_card
from calculators.engines.cycle import STEMS


@pytest.mark.parametrize("stem", STEMS)
def test_a_cards_palette_stays_close_to_full_colour(monkeypatch, stem):
    accent = f"#{Random(str(stem)).randbytes(3).hex()}"
    medals = Medal(stem, "Tree", "Mina"), Medal(86, "Score", "민준")

    def drawn():
        png = draw_card(WIDE, "BaZi", medals, "Title", "A line.", "a.example", accent, 0)
        return Image.open(BytesIO(png)).convert("RGB")

    indexed = drawn()
    monkeypatch.setattr(Image.Image, "quantize", lambda image, **options: image)
    assert 0 < max(most for _, most in ImageChops.difference(indexed, drawn()).getextrema()) <= 8
