"""Users' text in Markdown."""

import re

from .terminal import printable


def markdown_text(value: object) -> str:
    """The value as one line in which nothing is markup."""
    return re.sub(r"([\\`*_\[\]<>|&#~$])", r"\\\1", printable(" ".join(str(value).split())))
