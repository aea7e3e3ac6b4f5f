"""How the index and a query are reduced to the same key."""

import re
import unicodedata

from anyascii import anyascii

HAN = "\u3400-\u9fff"
HANGUL = "가-힣"
has_han = re.compile(f"[{HAN}]").search
has_hangul = re.compile(f"[{HANGUL}]").search
_WORD = re.compile(rf"[{HAN}{HANGUL}]|[^\W_{HAN}{HANGUL}]+")
_ACCENTED_LATIN = re.compile("[\u00c0-\u036f\u1e00-\u1eff]+")
_SAME_WORD = {"saint": "st", "sainte": "ste", "mount": "mt", "fort": "ft", "臺": "台"}
# "City", "county" and the like, which people add or leave off at will.
_RANK = re.compile(
    r"(?<=..)(?:[ -](?:city|si|shi|gun|gu|district|county)"
    r"|특별자치[시도]|특별시|광역시|특례시|[시군구읍]|[市县縣区區镇鎮省])$",
    re.IGNORECASE,
)


def words(text: str) -> list[str]:
    """Lower case, without accents or punctuation. Each CJK character counts as a word."""
    text = unicodedata.normalize("NFKC", text)
    text = _ACCENTED_LATIN.sub(lambda letters: anyascii(letters[0]), text).casefold()
    return [_SAME_WORD.get(word, word) for word in _WORD.findall(text)]


def key(text: str) -> str:
    return "".join(words(text))


def without_rank(name: str) -> str:
    """Goyang-si → Goyang, 北京市 → 北京, 서울특별시 → 서울."""
    return _RANK.sub("", name).strip()
