"""The ways to cut an address into a place and the rest, such as a street or a hospital."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from calculators.places import matching
from calculators.places.index import Kind, index
from calculators.places.spelling import CJK, key, without_rank, words

MOST_PARTS = 4  # Of a place: town, county, province and country.
LONGEST_PLACE = 32  # Characters, from the country down to an autonomous county.
LONGEST_DIVISION = 15  # Characters of one name.
_CJK = re.compile(f"[{CJK}]")
# Vietnam also parts an address with dashes, or with nothing but the rank that opens each part.
_COMMA = re.compile(
    r"[,，、;；]| [-–] | (?=(?:huy[eệ]n|quận|tỉnh|th[iị] x[aã]|th[aà]nh ph[oố]) |tp\b)",
    re.IGNORECASE,
)
_PUNCTUATION = " \t\u3000,，、;；.。-–/·"
_SURE_RANKS = tuple("省市县区旗町도시군구읍면")
_RANKS = (*_SURE_RANKS, *"盟州镇乡村")  # These end many a name too: 广州, 新乡.
_NOT_CJK = f"[^{CJK}]"
_DIVISION_END = re.compile(f"(?<=[市县縣区區旗州盟乡鄉镇鎮시군구])|(?={_NOT_CJK}|$)")
_PART_END = re.compile(f"(^|[省市县縣区區旗州盟划劃]|{_NOT_CJK})$")
_NUMBERED = re.compile(r"\b(quan|q) ?\d\d?$")  # A district of Saigon: Quận 1.
# What makes a place's name the name of something that may be anywhere: 南京路, 中山大学.
_NAMESAKE = re.compile("[东西南北中]?(路|街|大道|大街)|大学|[镇乡村]|(대?로|길|동|면|읍|리)$")


@dataclass(frozen=True)
class Cut:
    place: list[str]
    unread: str
    from_country_down: bool
    clean: bool  # At a space or comma, or after 市 or 구, and so not in the middle of a name.


@dataclass(frozen=True)
class Part:
    """A name that stands somewhere in the unread part of an address."""

    name: list[str]
    unread: str  # What is left on either side of it.
    whole: bool = True  # False if it may be only the end of a longer name: 南县 in 横南县.


def without_postcode(typed: list[str]) -> list[str]:
    """Austin TX 78701 USA, London SW1A 1AA, 100臺北市."""
    plain = [
        at
        for at, word in enumerate(typed)
        if not any(map(str.isdecimal, word)) or _NUMBERED.search(" ".join(typed[: at + 1][-2:]))
    ]
    if plain and not _CJK.search("".join(typed)):
        return [typed[at] for at in plain]
    return typed[plain[0] : plain[-1] + 1] if plain else typed


def parts(text: str) -> list[list[str]]:
    return [part for part in map(words, _COMMA.split(text)) if part]


def parts_between_commas(unread: str) -> Iterator[Part]:
    """The last few, from the last back."""
    texts = _COMMA.split(unread)
    for at in range(len(texts))[::-1][: MOST_PARTS - 1]:
        if name := without_postcode(words(texts[at])):
            yield Part(name, _joined(*texts[:at], *texts[at + 1 :]))


def divisions_in(unread: str) -> Iterator[Part]:
    """Such as 忠县 in 郊县忠县, in order. Of two that end together, the longer is first."""
    head = unread[:LONGEST_PLACE]
    spans = [
        (key(head[start:end]), start, end)
        for end in (found.start() for found in _DIVISION_END.finditer(head))
        for start in range(max(0, end - LONGEST_DIVISION), end - 1)
        if _CJK.match(head[start]) and _CJK.match(head[end - 1])
    ]
    known = index().known({name for name, _, _ in spans}, Kind.FORMER)
    for name, start, end in spans:
        if name in known:
            whole = bool(_PART_END.search(head[:start]))
            yield Part(list(name), _joined(unread[:start], unread[end:]), whole)


def _joined(*texts: str) -> str:
    return ", ".join(filter(None, (text.strip(_PUNCTUATION) for text in texts)))


def cuts(text: str) -> Iterator[Cut]:
    """Those that read the most come first."""
    if _CJK.search(text):
        yield from islice(_from_country_down(text), MOST_PARTS)
    for comma in list(_COMMA.finditer(text))[-MOST_PARTS:]:
        place = without_postcode(words(text[comma.end() :]))
        if place and place[0].isascii():
            yield Cut(place, text[: comma.start()].strip(_PUNCTUATION), False, True)


def _from_country_down(text: str) -> Iterator[Cut]:
    typed = words(text)
    start = next((at for at, word in enumerate(typed) if not word.isdecimal()), 0)
    words_before = cache(lambda at: len(words(text[:at])))  # Lasts only as long as this search.
    ends = {start + count for count in matching.name_ends(typed[start:])}
    for count in range(min(len(typed) - 1, start + LONGEST_PLACE), start + 1, -1):
        place = "".join(typed[start:count])
        rank = len(place) - len(without_rank(place))
        if not _CJK.match(typed[count - 1]) or ends.isdisjoint((count, count - rank)):
            continue
        end = bisect_left(range(len(text)), count, key=words_before)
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
