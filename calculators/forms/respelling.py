"""Respelling a name into the letters A to Z that the published method counts."""

import re
import unicodedata

from anyascii import anyascii

from calculators.forms.base import tidy

_APOSTROPHES = "'’‘‛ʼʻʽʾʿʹ′`´＇｀ꞌꞋ"
_SEPARATORS = '.,·・‧•"“”„()（）．，。、'
# Surnames whose customary spelling is far from the official romanisation.
_KOREAN_SURNAMES = {
    "김": "Kim",
    "이": "Lee",
    "박": "Park",
    "최": "Choi",
    "정": "Jung",
    "강": "Kang",
    "조": "Cho",
    "윤": "Yoon",
    "임": "Lim",
    "오": "Oh",
    "신": "Shin",
    "권": "Kwon",
    "유": "Yoo",
    "우": "Woo",
    "문": "Moon",
    "노": "Noh",
    "안": "Ahn",
    "고": "Ko",
}
_FINAL_CONSONANTS = {"g": "k", "b": "p", "d": "t"}


class RespellingError(ValueError):
    pass


class DigitError(RespellingError):
    pass


class SymbolError(RespellingError):
    pass


class ScriptError(RespellingError):
    pass


def respell(name: str) -> str:
    """José → Jose. Every letter is kept or refused; none is dropped."""
    spelled = "".join(map(_respell_character, unicodedata.normalize("NFC", name)))
    return " ".join(spelled.split()).lstrip("'- ")


def romanise(name: str) -> str:
    """A first try at a Latin spelling, for the visitor to correct."""
    name = tidy(name)
    if korean := re.fullmatch("([가-힣])?? ?([가-힣]{1,2})", name):
        surname, given = korean.groups("")
        name = f"{_KOREAN_SURNAMES.get(surname) or _syllables(surname)} {_syllables(given)}"
    latin = re.sub("(?<=[a-z])(?=[A-Z])", " ", anyascii(name))  # anyascii gives WangFang.
    words = re.findall("[A-Za-z][A-Za-z'-]*", latin)
    return " ".join(word[0].upper() + word[1:] for word in words)


def _syllables(hangul: str) -> str:
    """anyascii spells a consonant alike at both ends of a syllable, as in Seog for Seok."""
    spelled = (anyascii(syllable).lower() for syllable in hangul)
    return "".join(re.sub("(?<!n)[gbd]$", lambda c: _FINAL_CONSONANTS[c[0]], s) for s in spelled)


def _respell_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in _APOSTROPHES:
        return "'"
    if category == "Pd" or character == "−":
        return "-"
    if character.isspace() or character in _SEPARATORS:
        return " "
    if category in ("Mn", "Cf"):  # A loose accent, or an invisible mark.
        return ""
    if category in ("Nd", "No"):
        raise DigitError
    if not category.startswith(("L", "M", "Nl")):
        raise SymbolError
    plain = unicodedata.normalize("NFKC", character)
    if not unicodedata.name(plain[0], "").startswith("LATIN"):
        raise ScriptError
    if not (letters := anyascii(plain)).isalpha():
        raise SymbolError
    return letters
