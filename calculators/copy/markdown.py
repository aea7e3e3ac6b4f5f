"""Markdown to HTML or plain text. Raw HTML, images and headings stay literal text."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

_PARSER = MarkdownIt("zero").enable(["emphasis", "link", "list", "backticks", "escape", "newline"])
# CommonMark will not close bold between punctuation and a letter, as in **궁합(宮合)**은. A word
# joiner inside each marker is neither, so it does.
_BOLD = re.compile(r"\*\*([^\s*](?:[^*\n]*[^\s*])?)\*\*")
_JOINER = "\u2060"


@lru_cache(maxsize=4096)
def to_html(text: str) -> str:
    html: str = _PARSER.render(_BOLD.sub(rf"**{_JOINER}\1{_JOINER}**", text))
    return html.replace(_JOINER, "").strip()


@lru_cache(maxsize=4096)
def to_plain(text: str) -> str:
    return Markup(to_html(text)).striptags()
