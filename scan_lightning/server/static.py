"""The app's own files. Only those listed here can be asked for, so no request names a path."""

from importlib import resources
from pathlib import PurePosixPath

from fastapi import APIRouter, HTTPException, Response

from ..display import page

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The app marks evidence with the page's code, and in its colours.
_OF_THE_PAGE = ("common.js", "page.css")
_FILES = {
    **{file.name: file for file in (resources.files(__package__) / "assets").iterdir()},
    **{name: resources.files(page) / "assets" / name for name in _OF_THE_PAGE},
}

router = APIRouter(include_in_schema=False)


@router.get("/assets/{name}")
def asset(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return Response(_FILES[name].read_bytes(), media_type=_TYPES.get(PurePosixPath(name).suffix))


@router.get("/")
def app() -> Response:
    return asset("app.html")


@router.get("/docs")
def docs() -> Response:
    """FastAPI's own page loads its script from another site."""
    return asset("docs.html")
