"""Filling `{placeholders}`, with a Korean particle after one made to agree with its value."""

import re
from collections.abc import Callable, Mapping

PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")

# Each particle's form after a final consonant, and after a vowel.
_PAIRS = (
    *(("이", "가"), ("은", "는"), ("을", "를"), ("과", "와"), ("으로", "로")),
    *(("이나", "나"), ("이랑", "랑"), ("이라", "라"), ("이에요", "예요")),
)
_PARTICLES = {
    spelling: (hard, soft)
    for hard, soft in _PAIRS
    for spelling in (hard, soft, f"{hard}({soft})", f"{soft}({hard})")
} | {"(으)로": ("으로", "로")}
_SLOT = re.compile(
    PLACEHOLDER.pattern
    + r"(?:((?:</\w+>|[’”])*)"  # Emphasis or quotes may close first.
    + f"({'|'.join(map(re.escape, sorted(_PARTICLES, key=len, reverse=True)))})"
    # Some go on, as 과는 and 으로도 do. After 이, more syllables make another word (이고, 이내).
    + r"(?=(?:(?<=[과와로])(?:[는도의서써만]|부터)|(?<=라)[고는면서도])?(?![가-힣])))?"
)
_UNSPOKEN_END = re.compile(r"\s*\([^()]*\)$")  # The (木) of 목(木).
_SPOKEN = dict(zip("0123456789%AB", "영일이삼사오육칠팔구트이비", strict=True))
_FINAL_RIEUL = 8


def fill(text: str, values: Mapping[str, object], escape: Callable[[str], str] = str) -> str:
    def replace(slot: re.Match[str]) -> str:
        name, closing, particle = slot.groups()
        value = str(values[name])
        return escape(value) + (closing + _agree(value, particle) if particle else "")

    return _SLOT.sub(replace, text) if "{" in text else text


def _agree(word: str, particle: str) -> str:
    hard, soft = _PARTICLES[particle]
    last = _UNSPOKEN_END.sub("", word)[-1:]
    last = _SPOKEN.get(last, last)
    if not "가" <= last <= "힣":  # How a Latin name sounds is unknown, so give both.
        return f"{hard}({soft})"
    final = (ord(last) - ord("가")) % 28
    return soft if final == 0 or (final == _FINAL_RIEUL and hard == "으로") else hard
