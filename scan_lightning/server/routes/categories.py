"""Choosing the categories."""

from typing import Any

from fastapi import APIRouter, HTTPException

from ..project.categories import Draft
from ..project.checks import read_ledger
from ..work.naming import add_group, narrower, offered_sets, proposed, trials
from .common import Open

router = APIRouter()


@router.get("/categories")
def categories(workspace: Open) -> Any:
    """`known` has the dropped ones too, since one that is named again gets its checks back."""
    stored = workspace.categories
    said = read_ledger(workspace.database).answers_by_text().values()
    known = [
        vars(draft) | {"id": id_, "checks": sum(bool(stored.answered(answers, [id_])) for answers in said)}
        for id_, draft in sorted(stored.ever.items())
    ]
    return {"inUse": stored.ids, "known": known, "sets": offered_sets(workspace)}


@router.put("/categories")
def set_categories(workspace: Open, drafts: list[Draft]) -> None:
    workspace.set_categories(drafts)


@router.post("/trials")
def try_categories(workspace: Open, drafts: list[Draft]) -> Any:
    return trials(workspace, drafts)


@router.post("/proposals")
def propose(workspace: Open, known: list[Draft]) -> Any:
    return proposed(workspace, known)


@router.post("/narrower")
def propose_narrower(workspace: Open, drafts: list[Draft]) -> Any:
    return narrower(workspace, drafts)


@router.post("/groups/{revision}/{number}")
def make_category(workspace: Open, revision: int, number: int) -> Any:
    """Of a group of complaints on the page of that revision."""
    groups = workspace.page.groups.get(revision, [])
    if not 0 <= number < len(groups):
        raise HTTPException(409, "This page is out of date. Reload it.")
    return add_group(workspace, groups[number])
