"""Reading a time of day as people type it."""

import re
from datetime import time

from django.core.exceptions import ValidationError

from calculators.forms.numerals import ascii_digits
from calculators.language.labels import _

# Each word for a part of the day, and the hours (of 24) that it can safely mean. Twelve at
# "night" (밤 12시) is left out, as it could open or close the date; so is 上午12点, which
# people use for both noon and midnight.
_PERIODS = {
    word: hours
    for words, hours in (
        ("am 오전", range(12)),
        ("pm 오후 下午", range(12, 24)),
        ("새벽 凌晨", range(8)),
        ("아침 上午 早上 早晨 清晨", range(1, 12)),
        ("낮 中午", range(10, 18)),
        ("저녁 傍晚 晚上", range(16, 24)),
        ("밤 夜里 夜裡 深夜", (*range(1, 6), *range(18, 24))),
    )
    for word in words.split()
}
_PERIOD = "|".join(_PERIODS)
_TIME = re.compile(
    rf"(?P<before>{_PERIOD})? ?(?:"
    r"(?P<h>\d\d?)(?: ?[:.。 ]? ?(?P<m>\d\d)(?: ?[:.] ?(?P<s>\d\d))?)?"  # 9, 9:05, 0905, 09:05:30
    r"|(?P<h2>\d\d?) ?[시点點时時h] ?"  # 14시 30분, 14点30分, 2点半, 14h30
    r"(?:(?P<half>반|半)|(?P<m2>\d\d?) ?[분分]?(?: ?(?P<s2>\d\d?) ?[초秒])?|[整钟鐘]|정각)?"
    rf") ?(?P<after>{_PERIOD})?"
)


def parse_time(text: str) -> time:
    text = re.sub(r"([ap])\.? ?m\.?", r"\1m", ascii_digits(text).lower())
    found = _TIME.fullmatch("12:00" if text in ("noon", "정오", "正午") else text)
    if not found or (found["before"] and found["after"]):
        raise _unreadable()
    hour = int(found["h"] or found["h2"])
    minute = 30 if found["half"] else int(found["m"] or found["m2"] or 0)
    second = int(found["s"] or found["s2"] or 0)
    if hour == 24:
        message = _("For midnight, type 00:00 with the date of the day that was beginning.")
        raise ValidationError(message, "hour-24")
    if hour > 23 or minute > 59 or second > 59:
        raise _unreadable()
    if period := found["before"] or found["after"]:
        meant = [h for h in _PERIODS[period] if hour in (h, h % 12 or 12)]
        if not meant:
            message = _("This could mean more than one time. Use the 24-hour clock, like 14:30.")
            raise ValidationError(message, "ambiguous-time")
        hour = meant[0]
    return time(hour, minute, second)


def _unreadable() -> ValidationError:
    message = _("Type a time like 14:30 or 2:30 pm, or leave it empty if it is not known.")
    return ValidationError(message, "invalid")
