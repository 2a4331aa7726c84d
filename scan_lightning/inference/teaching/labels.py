"""Labels as teaching takes them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from ...errors import UserError
from ...reading.wording import listed, quoted
from ...records.labels import POLARITIES, LabelledText, Polarity, labelled_text

ABSENT, UNKNOWN = -1, -2
_EXAMPLE = '{"price": "negative"}'


def label_table(labelled: Sequence[LabelledText], categories: Sequence[str]) -> np.ndarray:
    """[texts, categories]: an index into POLARITIES, or ABSENT, or UNKNOWN."""
    column_of = {name.casefold(): column for column, name in enumerate(categories)}
    table = np.full((len(labelled), len(categories)), ABSENT)
    for row, text in zip(table, labelled, strict=True):
        cells = dict.fromkeys(text.unlabelled, UNKNOWN) | {
            name: POLARITIES.index(polarity) for name, polarity in text.labels.items()
        }
        for name, cell in cells.items():
            if (column := column_of.get(name.casefold())) is not None:
                row[column] = cell
    return table


def of_known_categories(labelled: Sequence[LabelledText], categories: Sequence[str]) -> list[LabelledText]:
    """Of a category that no label names, nothing is known: whoever labelled may not have had it in mind."""
    is_named = (label_table(labelled, categories) >= 0).sum(axis=0) > 0
    if not is_named.any():
        given = sorted({name for text in labelled for name in text.labels})
        raise UserError(
            f"No label is of the categories to teach, {listed(categories)}. The labels are of "
            f"{listed(given) or 'none'}. Give the same names, or leave the categories to the labels."
        )
    unnamed = {name for name, named in zip(categories, is_named, strict=True) if not named}
    return [replace(text, unlabelled=text.unlabelled | unnamed) for text in labelled]


def merged(files: Sequence[Sequence[LabelledText]]) -> list[LabelledText]:
    """Each text once, as the last file has it. A file says nothing of a category that only the others have."""
    names = [{name.casefold() for text in file for name in text.labels} for file in files]
    every = set().union(*names)
    texts = (
        replace(text, unlabelled=text.unlabelled | every - own)
        for file, own in zip(files, names, strict=True)
        for text in file
    )
    return list({text.text: text for text in texts}.values())


def lesson_notes(labelled: Sequence[LabelledText], categories: Sequence[str]) -> Iterator[str]:
    """Where the labels and the categories to teach do not meet."""
    given = {name.casefold(): name for text in labelled for name in text.labels}
    if untaught := [name for name in categories if name.casefold() not in given]:
        yield f"No label is of {listed(untaught)}. The model finds those as it did before."
    if unused := [given[name] for name in sorted(given.keys() - {name.casefold() for name in categories})]:
        yield f"Left out the labels of {listed(unused)}, which are not among the categories to look for."


def labelled_texts(texts: Iterable[str], labels: Iterable[Mapping[str, str | None]]) -> list[LabelledText]:
    """From the arguments of `teach`."""
    if isinstance(texts, str) or isinstance(labels, Mapping):
        raise UserError(f"Give a list of texts, and a list with the labels of each, such as [{_EXAMPLE}].")
    texts, labels = list(texts), list(labels)
    if len(texts) != len(labels):
        raise UserError(f"There are {len(texts):,} texts and {len(labels):,} sets of labels. Give one for each text.")
    labelled = [_labelled(number, *pair) for number, pair in enumerate(zip(texts, labels, strict=True), start=1)]
    if not any(text.labels for text in labelled):
        raise UserError(f"There is no label to learn from. Give at least one, such as {_EXAMPLE}.")
    return labelled


def _labelled(number: int, text: str, labels: Mapping[str, str | None]) -> LabelledText:
    if not (isinstance(text, str) and isinstance(labels, Mapping) and all(isinstance(name, str) for name in labels)):
        raise UserError(f"Text {number} must be a string, with labels such as {_EXAMPLE}.")
    # A text that both praises and faults a category counts as a complaint.
    polarities = {
        name.strip(): "negative" if (word := str(given).strip().lower()) == "mixed" else word
        for name, given in labels.items()
        if given is not None
    }
    if wrong := [word for word in polarities.values() if word not in POLARITIES]:
        raise UserError(
            f"Text {number} has the polarity {quoted(wrong[0])}. Give {', '.join(POLARITIES)}, mixed or None, and "
            "leave out a category that the text does not mention."
        )
    return labelled_text(text, cast(dict[str, Polarity], polarities), map(str.strip, labels))
