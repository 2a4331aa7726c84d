"""The things that can be meant by a category's evidence, each as word spans with the strongest first."""

from collections.abc import Callable

import numpy as np

from ..inference.opinions import opinions_on
from ..inference.phrases import PhraseChooser
from ..records.predictions import Span
from ..records.readings import Reading
from ..records.trees import Tree


def top_node(tree: Tree, beta: np.ndarray) -> list[Span]:
    return [tree.nodes[beta.argmax()]]


def quoted(tree: Tree, beta: np.ndarray) -> list[Span]:
    """What `predict` and `explain` show."""
    return [node for node, _ in PhraseChooser(tree.nodes[: len(beta)], tree.words).choose(beta)]


SELECTIONS: dict[str, Callable[[Tree, np.ndarray], list[Span]]] = {"top_node": top_node, "quoted": quoted}


def selections_of(tree: Tree, reading: Reading, category: int) -> dict[str, list[Span]]:
    """By kind. A model that finds opinions quotes their phrases, and has its strongest opinion's words too."""
    spans = {kind: select(tree, reading.beta[category]) for kind, select in SELECTIONS.items()}
    if reading.opinions is None:
        return spans
    found = opinions_on(category, tree, reading)
    return spans | {"quoted": _apart([item.phrase for item in found]), "opinion": [found[0].words]}


def _apart(spans: list[Span]) -> list[Span]:
    """Each span that overlaps a stronger one is joined to it."""
    kept: list[Span] = []
    for span in spans:
        touched = [other for other in kept if other[0] < span[1] and span[0] < other[1]]
        place = kept.index(touched[0]) if touched else len(kept)
        starts, ends = zip(span, *touched, strict=True)
        kept = [other for other in kept if other not in touched]
        kept.insert(place, (min(starts), max(ends)))
    return kept
