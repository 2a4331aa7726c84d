"""Help in choosing categories: those that the reviews suggest, and what a name finds in them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...analysis.uncategorised import ComplaintGroup
from ...inference.discovery.proposing import discover, split
from ...reading.category_sets import read_category_set, shipped_sets
from ...records.categories import Worded
from ...records.proposals import Proposal
from ...utils.terminal import printable
from ..project.categories import Draft, worded_drafts
from .workspace import Workspace

_EXAMPLES = 3


def as_drafts(categories: Worded) -> list[dict[str, Any]]:
    return [vars(Draft(name, list(one.other_words), one.description)) for name, one in categories.items()]


def offered_sets(workspace: Workspace) -> dict[str, list[dict[str, Any]]]:
    model = workspace.learner.model
    own = {} if model.stored.is_starter else {"the model's own": model.stored.categories}
    sets = own | {name: read_category_set(path) for name, path in shipped_sets().items()}
    return {name: as_drafts(categories) for name, categories in sets.items()}


def _of_proposals(proposals: Sequence[Proposal]) -> list[dict[str, Any]]:
    return as_drafts({proposal.name: proposal.wording for proposal in proposals})


def proposed(workspace: Workspace, known: Sequence[Draft]) -> list[dict[str, Any]]:
    """A whole set, or what the `known` ones leave out."""
    sample, model = workspace.learner.sample(workspace.reviews), workspace.learner.model
    return _of_proposals(discover(sample, model, known=worded_drafts(known) if known else None))


def narrower(workspace: Workspace, drafts: Sequence[Draft]) -> list[dict[str, Any]]:
    """To take the place of the first of the drafts."""
    sample, known = workspace.learner.sample(workspace.reviews), worded_drafts(drafts)
    return _of_proposals(split(sample, workspace.learner.model, next(iter(known)), known))


def add_group(workspace: Workspace, group: ComplaintGroup) -> dict[str, Any]:
    """Makes a category of some complaints that fit none. Gives its name, and the drafts that would undo it."""
    with workspace.lock:
        categories = workspace.categories
        before = [replace(categories.ever[id_], earlier=[id_]) for id_ in categories.ids]
        is_taken = group.name.casefold() in map(str.casefold, categories.worded)
        draft = Draft(group.label if is_taken else group.name, list(group.wording.other_words))
        workspace.set_categories([*before, draft])
    return {"name": printable(draft.name), "before": list(map(vars, before))}


def trials(workspace: Workspace, drafts: Sequence[Draft]) -> list[dict[str, Any]]:
    """For each, the share of a sample of the reviews that speak of it, and its surest phrases."""
    model = workspace.learner.model.looking_for(detect=worded_drafts(drafts))
    sample = workspace.learner.sample(workspace.reviews)
    places = np.array([sentence.place for sentence in sample.sentences], dtype=np.int64)
    detected, examples = sample.detection(model) > 0, sample.examples(model, _EXAMPLES, len(places))
    return [
        {
            "share": len(set(places[detected[:, number]])) / max(len(set(places)), 1),
            "phrases": [
                {"text": printable(item.text), "polarity": item.polarity} for _, item in examples.get(name, [])
            ],
        }
        for number, name in enumerate(model.answered_categories)
    ]
