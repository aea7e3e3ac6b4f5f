"""Cut the cards' font from Noto Serif CJK, as Debian's fonts-noto-cjk installs it.

uv run --group fonts python -m tools.build_card_font NotoSerifCJK-Bold.ttc
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from calculators.diagrams.cards.font import FONT_FILE, characters, japanese, simplified

# In the collection. Taiwan's stops and commas float in mid-line, and other readers take some of its
# characters for misprints.
_JAPANESE, _SIMPLIFIED, _TRADITIONAL = 0, 2, 3


def main(collection: str) -> None:
    """Three faces with the same glyphs, stored once. They differ in which a character gets."""
    faces = []
    for region, own in ((_TRADITIONAL, ""), (_JAPANESE, japanese()), (_SIMPLIFIED, simplified())):
        face = TTFont(collection, fontNumber=_TRADITIONAL, recalcTimestamp=False)
        shapes = TTFont(collection, fontNumber=region).getBestCmap()
        face.getBestCmap().update({ord(each): shapes[ord(each)] for each in own})
        face["cmap"].tables = [face["cmap"].getcmap(3, 10)]  # The one that was just changed.
        faces.append(face)
    # It fails if a character is lacking.
    glyphs = {face.getBestCmap()[ord(each)] for face in faces for each in characters()}
    for face in faces:
        cutter = subset.Subsetter(
            subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
        )
        cutter.populate(glyphs=glyphs)
        cutter.subset(face)
    cut = TTCollection()
    cut.fonts = faces
    cut.save(FONT_FILE)


if __name__ == "__main__":
    main(*sys.argv[1:])
