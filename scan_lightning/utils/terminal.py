"""Messages and progress bars. They go to standard error, which leaves standard output to results."""

import re

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn
from rich.text import Text

# Control characters, bidirectional overrides and lone surrogates: a terminal would obey or choke on them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

messages = Console(stderr=True, highlight=False, markup=False, emoji=False)
results = Console(highlight=False, markup=False, emoji=False)


def printable(text: str) -> str:
    """Return the text, of the same length, with nothing in it that a terminal would act on."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r", " "))


def say(message: str, style: str = "") -> None:
    messages.print(Text(printable(message), style=style), soft_wrap=True)


def progress_bar(wanted: bool = True) -> Progress:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TimeElapsedColumn())
    return Progress(*columns, console=messages, transient=True, disable=not (wanted and messages.is_terminal))


def silence(quiet: bool) -> None:
    """Under DDP every rank runs the same code, and only the first should speak."""
    messages.quiet = results.quiet = quiet
