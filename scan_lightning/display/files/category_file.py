"""Proposed categories as a category set to edit, with what speaks for each in comments."""

import math
import re
from collections.abc import Iterator, Sequence

import yaml

from ...analysis.shares import percent
from ...records.categories import Worded, Wording
from ...records.proposals import Proposal
from ...utils.terminal import printable

_HEADER = """\
# Categories proposed by `discover`, for --category_set. Rename, delete or add any.
# A category takes whatever fits its name and description, or any one of its words.
# Each share is of a sample of the reviews, and each phrase is from one of them.
"""
_LONGEST_PHRASE = 110
# YAML allows these nowhere, not even in a comment.
_NO_CHARACTER = re.compile("[\ufeff\ufffe\uffff]")


def category_yaml(proposals: Sequence[Proposal], known: Worded | None = None) -> str:
    """The `known` categories come first, so that the file is a whole set."""
    parts = [_HEADER]
    if known:
        parts.append("# The set that was given.\n" + "".join(_entry(*category) for category in known.items()))
    parts += ("".join(_comments(one, is_added=bool(known))) + _entry(one.name, one.wording) for one in proposals)
    return "\n".join(parts)


def quoted(phrase: str) -> str:
    """On one line, whatever it holds."""
    line = " ".join(printable(_NO_CHARACTER.sub("", phrase)).split())
    return f'"{line if len(line) <= _LONGEST_PHRASE else line[: _LONGEST_PHRASE - 1] + "…"}"'


def _comments(proposal: Proposal, is_added: bool) -> Iterator[str]:
    yield f"# {'New: ' * is_added}{percent(proposal.share)} of reviews\n"
    yield from (f"#   {quoted(phrase)}\n" for phrase in proposal.phrases)


def _entry(name: str, wording: Wording) -> str:
    words = list(wording.other_words)
    said = {"words": words, "description": wording.description} if wording.description else words
    return yaml.safe_dump({name: said}, allow_unicode=True, default_flow_style=None, sort_keys=False, width=math.inf)
