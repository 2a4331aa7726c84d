"""What every screen's requests need: the open project, and the state that the screens are drawn from."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request

from ...utils.terminal import printable
from ..project.checks import read_ledger
from ..work.checking import incomplete
from ..work.desk import Desk
from ..work.learning import Results
from ..work.workspace import Workspace


async def _desk(request: Request) -> Desk:
    """A tab that was left open on another project must not write into this one."""
    desk: Desk = request.app.state.desk
    open_id = desk.workspace.id if desk.workspace else "none"
    if request.headers.get("x-project", open_id) != open_id:
        raise HTTPException(409, "Another project has been opened since. Reload the page.")
    return desk


TheDesk = Annotated[Desk, Depends(_desk)]


async def _workspace(desk: TheDesk) -> Workspace:
    if desk.workspace is None or not desk.workspace.reviews.rows:
        raise HTTPException(409, "There are no reviews yet. Drop in an export first.")
    return desk.workspace


Open = Annotated[Workspace, Depends(_workspace)]


def state_of(desk: Desk) -> dict[str, Any]:
    return {
        "model": printable(desk.model_name),
        "obstacle": desk.obstacle,
        "projects": desk.projects(),
        "upload": desk.upload and desk.upload.name,
        "project": desk.workspace and _project_state(desk.workspace),
    }


def _project_state(workspace: Workspace) -> dict[str, Any]:
    with workspace.lock:
        reviews, categories, results = workspace.reviews, workspace.categories, workspace.results
        ledger, revision, is_busy = read_ledger(workspace.database), workspace.revision, workspace.is_busy
    drawn = [check for check in ledger.standing if check.draw in ledger.draws]
    return {
        "id": workspace.id,
        "name": workspace.folder.name,
        "folder": printable(str(workspace.folder)),
        "earlierModel": workspace.earlier_model,
        "exports": list(map(asdict, reviews.exports)),
        "reviews": len(reviews.rows),
        "categories": len(categories.ids),
        "checks": len(ledger.counted(categories)),
        "taughtBy": len(ledger.said(categories)),
        "incomplete": len(incomplete(ledger, categories)),
        "lastCheck": drawn[-1].id if drawn else None,
        "revision": revision,
        "isBusy": is_busy,
        "progress": (progress := workspace.progress) and progress._asdict(),
        "fault": workspace.fault,
        "results": results and _counts(results),
    }


def _counts(results: Results) -> dict[str, Any]:
    estimates = results.counts.by_category
    return {
        "revision": results.revision,
        "reviews": int(results.pool.copies.sum()),
        "notes": list(map(printable, results.counts.notes)),
        "categories": [
            {
                "name": printable(name),
                "complaints": complaints,
                "estimate": (own := estimates.get(name)) and own._asdict(),
            }
            for name, complaints in zip(results.scores.categories, results.complaints(), strict=True)
        ],
    }
