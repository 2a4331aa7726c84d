"""The page, and the downloads."""

import tempfile
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from ..work.outputs import write_labels, write_model, write_workbook
from .common import Open

_WRITERS = {"report.xlsx": write_workbook, "labels.csv": write_labels, "taught-model.zip": write_model}
_PAGE = "report.html"

router = APIRouter()


@router.post("/page")
def want_page(workspace: Open) -> Any:
    """Starts on the page if it is out of date, and says how far it is. An older one serves while its reviews last."""
    page, results = workspace.page, workspace.results
    if results and not workspace.is_busy:
        page.start(results, lambda: workspace.revision == results.revision)
    made = page.made and page.made[1]
    is_usable = made and results and made.pool is results.pool and made.categories is results.categories
    return {"revision": made.revision if made and is_usable else None, "done": page.rows_done, "fault": page.fault}


@router.get("/page")
def show_page(workspace: Open) -> Response:
    if not workspace.page.made:
        raise HTTPException(404, "The page has not been made yet.")
    # The page brings its own policy, which allows only its own script.
    return HTMLResponse(workspace.page.made[0], headers={"Content-Security-Policy": "frame-ancestors 'self'"})


@router.get("/downloads/{name}")
def download(workspace: Open, name: str) -> Response:
    """With every check so far."""
    if name not in (_PAGE, *_WRITERS):
        raise HTTPException(404)
    results = workspace.latest_results()
    if name == _PAGE:
        content = workspace.page.html(results).encode()
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            _WRITERS[name](results, path := Path(scratch, name))
            content = path.read_bytes()
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="application/octet-stream", headers=headers)
