"""Drawing a card: wide, as link previews expect, or tall, for a story."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw

from calculators.diagrams.cards.lettering import fitted
from calculators.diagrams.emblems import EMBLEMS
from calculators.engines.cycle import Element, Stem

_SMOOTHING = 3  # Pillow does not antialias shapes, so they are drawn large and reduced.
_PAPER, _LINE, _INK, _SOFT = "#fbf8f1", "#ddd4c2", "#26221c", "#625a4c"
_COLOURS = {
    Element.WOOD: "#2c6e35",
    Element.FIRE: "#b2331f",
    Element.EARTH: "#85600d",
    Element.METAL: "#5b626e",
    Element.WATER: "#1f5a96",
}
_WASH, _PALE, _SOLID = 26, 107, 255
_MARGIN, _LEADING = 80, 1.4
_TINTS = 30  # Of each of eight inks, in a palette of at most 256.


@dataclass(frozen=True)
class Medal:
    face: Stem | int  # A day master's image, or a number.
    caption: str
    name: str = ""


@dataclass(frozen=True)
class Slot:
    """Where a text goes. One that needs more lines than these is lettered smaller."""

    middle: int
    size: int
    lines: int = 1


@dataclass(frozen=True)
class Shape:
    width: int
    height: int
    medal: Slot
    apart: int  # The two medals' centres.
    eyebrow: Slot
    name: Slot
    caption: Slot
    title: Slot
    line: Slot
    site: Slot


WIDE = Shape(
    *(1200, 630, Slot(185, 180), 340),
    eyebrow=Slot(64, 27),
    name=Slot(300, 30),
    caption=Slot(336, 24),
    title=Slot(404, 68),
    line=Slot(496, 31, lines=2),
    site=Slot(572, 22),
)
TALL = Shape(  # Apps lay their own controls over a story's top and bottom 250 pixels.
    *(1080, 1920, Slot(610, 380), 480),
    eyebrow=Slot(320, 44),
    name=Slot(856, 54),
    caption=Slot(924, 40),
    title=Slot(1110, 104, lines=2),
    line=Slot(1380, 52, lines=3),
    site=Slot(1630, 36),
)


def draw_card(
    shape: Shape,
    eyebrow: str,
    medals: Sequence[Medal],
    title: str,
    line: str,
    site: str,
    accent: str,
    font_face: int,
) -> bytes:
    card = Image.new("RGB", (shape.width, shape.height), _PAPER)
    pen, middle = ImageDraw.Draw(card), shape.width // 2
    pen.rectangle((20, 20, shape.width - 21, shape.height - 21), outline=_LINE, width=3)
    pen.rectangle((29, 29, shape.width - 30, shape.height - 30), outline=_LINE)

    def write(text: str, slot: Slot, colour: str, x: int = middle, room: int = 0) -> None:
        room = room or shape.width - 2 * _MARGIN
        font, lines = fitted(text, slot.size, room, slot.lines, font_face)
        for number, each in enumerate(lines):
            y = slot.middle + (number - (len(lines) - 1) / 2) * font.size * _LEADING
            pen.text((x, y), each, colour, font, anchor="mm")

    write(eyebrow, shape.eyebrow, accent)
    level, across = shape.medal.middle, shape.medal.size
    sides = (-1, 1) if len(medals) == 2 else (0,)
    if len(medals) == 2:
        write("&", Slot(level, across // 5), _SOFT)
    for side, medal in zip(sides, medals, strict=True):
        x, room = middle + side * shape.apart // 2, shape.apart - 30
        stem = medal.face if isinstance(medal.face, Stem) else None
        colour = _COLOURS[stem.element] if stem else accent
        card.paste(colour, (x - across // 2, level - across // 2), _disc(stem, across))
        if not stem:
            write(str(medal.face), Slot(level - across // 50, across // 2), accent, x)
        write(medal.name, shape.name, _INK, x, room)
        alone = Slot(shape.name.middle, shape.caption.size)
        write(medal.caption, shape.caption if medal.name else alone, _SOFT, x, room)
    write(title, shape.title, _INK)
    write(line, shape.line, _SOFT)
    write(site, shape.site, accent)
    file = BytesIO()
    indexed = card.quantize(palette=_palette(accent), dither=Image.Dither.NONE)
    indexed.save(file, "PNG", compress_level=1)  # Full colour takes four times as long.
    return file.getvalue()


def _palette(accent: str) -> Image.Image:
    """Every colour that a card can have: the paper, its frame, and each ink's tints on it."""
    paper = ImageColor.getrgb(_PAPER)
    channels = [*paper, *ImageColor.getrgb(_LINE)]
    for ink in map(ImageColor.getrgb, (_INK, _SOFT, accent, *_COLOURS.values())):
        for tint in range(1, _TINTS + 1):
            channels += (a + (b - a) * tint // _TINTS for a, b in zip(paper, ink, strict=True))
    palette = Image.new("P", (1, 1))
    palette.putpalette(channels)
    return palette


def _disc(stem: Stem | None, across: int) -> Image.Image:
    """As a mask: how much of its one colour each pixel takes."""
    size = across * _SMOOTHING
    scale = size / 100
    disc = Image.new("L", (size, size))
    pen = ImageDraw.Draw(disc)
    pen.ellipse((0, 0, size - 1, size - 1), _WASH)
    for shape in sorted(EMBLEMS[stem] if stem else (), key=lambda shape: shape.ink != "pale"):
        points = [(x * scale, y * scale) for x, y in shape.points]
        if shape.ink == "line":
            pen.line(points, _SOLID, round(3.5 * scale))
            for point in points:  # Round ends and corners.
                pen.circle(point, 1.75 * scale, _SOLID)
        else:
            pen.polygon(points, _PALE if shape.ink == "pale" else _SOLID)
    return disc.reduce(_SMOOTHING)
