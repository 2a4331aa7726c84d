"""The projects that the app can switch between, when the command names none."""

from itertools import count
from pathlib import Path

from .database import DATABASE_FILE

PROJECTS_FOLDER = "scan-projects"


def projects_in(shelf: Path) -> list[Path]:
    """The last used comes first."""
    files = sorted(shelf.glob(f"*/{DATABASE_FILE}"), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    return [file.parent for file in files]


def mark_as_used(project: Path) -> None:
    (project / DATABASE_FILE).touch()


def new_project_in(shelf: Path) -> Path:
    """It is numbered, since nothing that a browser sends may become a path."""
    return next(folder for number in count(1) if not (folder := shelf / f"project-{number}").exists())
