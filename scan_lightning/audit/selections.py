"""The two things that can be meant by a category's evidence, each as word spans with the strongest first."""

from collections.abc import Callable

import numpy as np

from ..phrases import PhraseChooser
from ..predictions import Span
from ..trees import Tree


def top_node(tree: Tree, beta: np.ndarray) -> list[Span]:
    return [tree.nodes[beta.argmax()]]


def quoted(tree: Tree, beta: np.ndarray) -> list[Span]:
    """What `predict` and `explain` show."""
    return [node for node, _ in PhraseChooser(tree.nodes[: len(beta)], tree.words).choose(beta)]


SELECTIONS: dict[str, Callable[[Tree, np.ndarray], list[Span]]] = {"top_node": top_node, "quoted": quoted}
