"""Checking drawn texts, and mending those seen on the page. Each answer comes only once the check is on the disk."""

from typing import Annotated, Any

from fastapi import APIRouter, Body

from ..project.categories import Answers
from ..work import checking
from .common import Open

router = APIRouter()


@router.post("/draws")
def next_card(workspace: Open, revisiting: bool = False) -> Any:
    return checking.next_card(workspace, revisiting)


@router.put("/draws/{id_}")
def check(workspace: Open, id_: int, answers: Annotated[Answers, Body(embed=True)]) -> int:
    return checking.check_draw(workspace, id_, answers)


@router.delete("/draws/{id_}")
def skip(workspace: Open, id_: int) -> int:
    return checking.check_draw(workspace, id_, None)


@router.get("/reviews/{place}")
def review(workspace: Open, place: int) -> Any:
    return checking.card_of_review(workspace, place)


@router.put("/reviews/{place}")
def mend(workspace: Open, place: int, answers: Annotated[Answers, Body(embed=True)]) -> int:
    return checking.mend(workspace, place, answers)


@router.delete("/checks/{id_}")
def undo(workspace: Open, id_: int) -> Any:
    return checking.undo(workspace, id_)
