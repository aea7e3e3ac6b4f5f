"""Log lines that cannot carry what a visitor typed."""

import logging
import re
import traceback
from typing import Any

_TOKEN = re.compile(r"(?<=/[si]/)\S+")


class WithoutTokens(logging.Filter):
    """Django names the path of a page that has crashed, and a sealed page's holds its births."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = _TOKEN.sub("", record.getMessage()), ()
        return True


class PrivateFormatter(logging.Formatter):
    """Gives each exception's type and stack, but not its message, which may quote the input."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("django.security."):  # A refusal, such as of an unknown Host.
            record.exc_info = None
        return super().format(record)

    def formatException(self, ei: Any) -> str:  # noqa: N802
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        lines = ["Traceback (most recent call last):\n"]
        for error in reversed(chain):
            lines += traceback.format_tb(error.__traceback__)
            lines.append(f"{type(error).__qualname__} (message withheld)\n")
        return "".join(lines).rstrip()
