"""A server may have no CJK font, so we ship one: Noto Serif CJK, cut to the common characters.

`tools/build_card_font.py` makes it. Its licence is in OFL.txt, beside it.
"""

import unicodedata
from functools import cache
from pathlib import Path

FONT_FILE = Path(__file__).with_name("card.otc")
_VIETNAMESE = "ĂăĐđĨĩŨũƠơƯư" + "".join(map(chr, range(0x1EA0, 0x1EFA)))
_SIGNS = "–—‘’“”…·→←、。，：；！？（）「」『』《》・ー々〜"
_ORNAMENTS = ("So", "Sk", "Cf", "Mn", "Me")  # Emoji, and the marks that join and vary them.


def _coded(standard: str, first: int, last: int) -> str:
    found = (code.to_bytes(2).decode(standard, "ignore") for code in range(first, last + 1))
    return "".join(each for each in found if not each.isascii())  # An unused code leaves a byte.


def japanese() -> str:
    """Signs, kana and the common kanji."""
    return _SIGNS + _coded("euc_jp", 0xA4A1, 0xA5F6) + _coded("euc_jp", 0xB0A1, 0xCFD3)


def simplified() -> str:
    return _SIGNS + _coded("gb2312", 0xB0A1, 0xD7F9)


@cache
def characters() -> str:
    """With the first level of each national standard: what everyday text is written in."""
    latin = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100))))
    korean = _coded("euc_kr", 0xB0A1, 0xC8FE)
    chinese = simplified() + _coded("big5", 0xA440, 0xC67E)
    return latin + _VIETNAMESE + korean + chinese + japanese()


def lettered(text: str) -> str:
    """The text without its emoji, or nothing if the font lacks one of its letters."""
    text = unicodedata.normalize("NFC", text)
    lacking = {each for each in set(text) if each not in characters()}
    if any(unicodedata.category(each) not in _ORNAMENTS and not each.isspace() for each in lacking):
        return ""
    return " ".join("".join(c for c in text if c.isspace() or c not in lacking).split())
