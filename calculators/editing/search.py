"""Finding a text from words that an editor has seen on the site.

Nothing is cached: a folded copy of every text would stay in the worker's memory for good.
"""

import re
import unicodedata
from collections.abc import Mapping

from rapidfuzz.fuzz import partial_ratio

from calculators.forms.fields import without_accents
from calculators.text.placeholders import PLACEHOLDER

QUERY_LIMIT = 400  # Characters; the start of a pasted passage is enough to find it.
_MARKUP = re.compile(r"[*`\[\\]|\](\([^)]*\))?|^(- |#+ )", re.MULTILINE)
_ALIKE = str.maketrans("’‘“”đ", "''\"\"d")
_SENTENCE_END = re.compile(r"(?<=[.!?]) |(?<=。)")
# A Korean particle changes with the value before it, so it goes with its placeholder.
_SLOT = re.compile(r"""\{[a-z_]+\}['"]?(?:\(?[가-힣]\)?){0,3}""")
_LEAST_SHARE = 0.2  # Of a pasted passage, that the words round its values must make up.
_LEAST_LIKENESS = 75  # Of 100.


def plain(text: str) -> str:
    """Without its Markdown: roughly, but quickly enough to go through every text."""
    return " ".join(_MARKUP.sub("", text).split())


def search(query: str, texts: Mapping[str, str]) -> list[str]:
    """The names of the texts that match, the best first."""
    wanted = _folded(query[:QUERY_LIMIT])
    scores = {name: _score(wanted, text) for name, text in texts.items()}
    return (
        _best(scores, _LEAST_SHARE)
        or _best({name: _likeness(wanted, text) for name, text in texts.items()}, _LEAST_LIKENESS)
        or ([] if wanted.isascii() else _best(scores, 0))  # One character can be a word: 88岁.
    )


def _best(scores: Mapping[str, float], least: float) -> list[str]:
    enough = (name for name, score in scores.items() if score and score >= least)
    return sorted(enough, key=lambda name: -scores[name])


def _likeness(wanted: str, text: str) -> float:
    """For a slip of the fingers, or half a sentence with a value in it."""
    bare = PLACEHOLDER.sub("", _folded(text))
    long_enough = 2 * len(bare) > len(wanted)
    return partial_ratio(wanted, bare, score_cutoff=_LEAST_LIKENESS) if long_enough else 0


def _folded(text: str) -> str:
    """Vietnamese is often typed without its marks."""
    return plain(without_accents(unicodedata.normalize("NFKC", text))).casefold().translate(_ALIKE)


def _score(wanted: str, text: str) -> float:
    folded = _folded(text)
    if not wanted or not folded:
        return 0
    if wanted in folded:
        return 1 + len(wanted) / len(folded)
    share = sum(_found(pieces, wanted) for pieces in _sentences(folded)) / len(wanted)
    if all(word in folded for word in wanted.split()):
        share = max(share, 0.5)
    return min(share, 1)


def _sentences(folded: str) -> list[list[str]]:
    """Each as the pieces round its placeholders."""
    return [_SLOT.split(sentence.strip()) for sentence in _SENTENCE_END.split(folded)]


def _found(pieces: list[str], wanted: str) -> float:
    """The pieces' length, if the passage holds them all in order."""
    at = 0
    for piece in pieces:
        if (at := wanted.find(piece, at)) < 0:
            return 0
        at += len(piece)
    is_whole = wanted.startswith(pieces[0]) and wanted.endswith(pieces[-1])
    return sum(map(len, pieces)) * (1.1 if is_whole else 1)  # Ahead of a word that merely occurs.
