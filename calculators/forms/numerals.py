"""Digits of any script, and the Chinese numerals of dates and times, as ASCII digits."""

import re

from calculators.languages.typed import meaning, pattern

_NUMERAL = pattern(
    r"(?P<tens>(?P<times>{digits})?{numerals.ten}|{tens})(?P<ones>{digits})?"
    r"|{digits}|{lone-digits}|\d"
)
_RUN = pattern(r"(?:{digits}|{lone-digits}|{tens}|{numerals.ten}|\d)+")
_TEN = pattern("{tens}|{numerals.ten}")
_OVER_A_HUNDRED = pattern("{numerals.hundred}((?:{digits}|{numerals.ten})*)")


def ascii_digits(text: str) -> str:
    """二十三 and 廿三 → 23, 一九八八 → 1988."""
    return text if text.isascii() else _RUN.sub(_number, text)


def with_hundreds(text: str) -> str:
    """The same, and 一百零一 → 101."""
    return ascii_digits(_OVER_A_HUNDRED.sub(_over_a_hundred, text))


def _over_a_hundred(found: re.Match[str]) -> str:
    rest = ascii_digits(found[1]) or "0"
    return str(100 + int(rest)) if rest.isdecimal() else found[0]


def _number(run: re.Match[str]) -> str:
    """十〇 and 2十 are no numbers, and stay as they are: 100 and 210 would be read as times."""
    digits, numerals = _NUMERAL.subn(_value, run[0])
    return run[0] if numerals > 1 and _TEN.search(run[0]) else digits


def _value(numeral: re.Match[str]) -> str:
    if numeral["tens"]:
        tens = meaning(numeral["times"] or numeral["tens"], "digits", "tens") or "1"
        return tens + (meaning(numeral["ones"] or "", "digits") or "0")
    digit = numeral[0]
    return str(int(digit)) if digit.isdecimal() else meaning(digit, "digits", "lone-digits")
