"""The ways to cut an address into a place and a finer part, such as a street or a hospital."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from calculators.places.spelling import HAN, HANGUL, words

MOST_PARTS = 4  # Of a place between commas: town, county, province and country.
LONGEST_PLACE = 32  # Characters, from the country down to an autonomous county.
_CJK = re.compile(f"[{HAN}{HANGUL}]")
_COMMA = re.compile("[,，、;；]")
_PUNCTUATION = " \t\u3000,，、;；.。-/·"
_COUNTY = re.compile(".+?[县市旗]")
_SURE_RANKS = tuple("省市县区旗도시군구읍면")
_RANKS = (*_SURE_RANKS, *"盟州镇乡")  # These end many a name too: 广州, 新乡.
# What makes a place's name the name of something that may be anywhere: 南京路, 中山大学.
_NAMESAKE = re.compile("[东西南北中]?(路|街|大道|大街)|大学|[镇乡村]|(대?로|길|동|면|읍|리)$")


@dataclass(frozen=True)
class Cut:
    place: list[str]
    unread: str
    from_country_down: bool
    clean: bool  # At a space or comma, or after 市 or 구, and so not in the middle of a name.


def without_postcode(typed: list[str]) -> list[str]:
    """Austin TX 78701 USA, London SW1A 1AA, 100臺北市."""
    plain = [at for at, word in enumerate(typed) if not any(map(str.isdecimal, word))]
    if plain and not _CJK.search("".join(typed)):
        return [typed[at] for at in plain]
    return typed[plain[0] : plain[-1] + 1] if plain else typed


def leading_county(text: str) -> str:
    """The key of the first name in the text, if that ends as a county's does."""
    found = _COUNTY.match("".join(words(text)))
    return found[0] if found else ""


def last_part(text: str) -> tuple[str, list[str]]:
    """What stands before the last comma, and the words after it."""
    last = _COMMA.split(text)[-1]
    return text.removesuffix(last).strip(_PUNCTUATION), without_postcode(words(last))


def cuts(text: str) -> Iterator[Cut]:
    """Those that read the most come first."""
    if _CJK.search(text):
        yield from _from_country_down(text)
    for comma in list(_COMMA.finditer(text))[-MOST_PARTS:]:
        place = without_postcode(words(text[comma.end() :]))
        if place and place[0].isascii():
            yield Cut(place, text[: comma.start()].strip(_PUNCTUATION), False, True)


def _from_country_down(text: str) -> Iterator[Cut]:
    typed = words(text)
    start = next((at for at, word in enumerate(typed) if not word.isdecimal()), 0)
    for count in range(min(len(typed) - 1, start + LONGEST_PLACE), start + 1, -1):
        if not _CJK.match(typed[count - 1]):
            continue
        end = bisect_left(range(len(text)), count, key=lambda at: len(words(text[:at])))
        unread = text[end:].strip(_PUNCTUATION)
        spaced = not text[end : end + 1].isalpha()
        following = "".join(words(unread.split()[0])) if unread.split() else ""
        if not spaced and (
            not text[end - 2].isalpha()  # 서울 시흥동 does not begin with 서울시.
            or (typed[count - 1] not in _RANKS and _NAMESAKE.match(following))
            or (typed[count - 2] == "市" and typed[count - 1] not in _RANKS)  # 济南市中心医院
        ):
            continue
        yield Cut(typed[start:count], unread, True, spaced or typed[count - 1] in _SURE_RANKS)
