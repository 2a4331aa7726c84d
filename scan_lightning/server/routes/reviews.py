"""Projects, and adding an export to one."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from fastapi.concurrency import run_in_threadpool

from ...reading.options import FileFormat, ReadOptions
from ..project.reviews import Roles
from ..work.uploads import Upload, with_examples
from .common import Open, TheDesk, state_of

router = APIRouter()


@dataclass(frozen=True)
class Reading:
    """Those of `ReadOptions` that a file of reviews can need."""

    file_format: FileFormat | None = None
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    header_row: int | None = None


@dataclass(frozen=True)
class Confirmed:
    text_columns: list[str] = field(default_factory=list)
    roles: Roles = field(default_factory=Roles)
    reading: Reading = field(default_factory=Reading)
    in_new_project: bool = False


@router.get("/state")
def state(request: Request) -> Any:
    return state_of(request.app.state.desk) | {"uploadBytes": request.app.state.upload_bytes}


@router.put("/project")
def switch_project(desk: TheDesk, name: Annotated[str | None, Body(embed=True)] = None) -> None:
    desk.switch_to(name)


@router.put("/upload")
async def receive_upload(desk: TheDesk, request: Request, name: str) -> None:
    """The body is the file itself."""
    upload = Upload(name)
    try:
        with upload.path.open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
    except BaseException:
        upload.discard()
        raise
    await run_in_threadpool(desk.offer, upload)


@router.delete("/upload")
def discard_upload(desk: TheDesk) -> None:
    desk.offer(None)


@router.post("/preview")
def preview(desk: TheDesk, reading: Reading) -> Any:
    return desk.waiting_upload().preview(ReadOptions(**asdict(reading)), desk.reviews)


@router.post("/exports")
def add_export(desk: TheDesk, confirmed: Confirmed) -> None:
    options = ReadOptions(**asdict(confirmed.reading), text_column=confirmed.text_columns or None)
    desk.add_upload(options, confirmed.roles, confirmed.in_new_project)


@router.delete("/exports/{id_}")
def remove_export(workspace: Open, id_: int) -> None:
    workspace.remove_export(id_)


@router.get("/columns")
def columns(workspace: Open) -> Any:
    reviews = workspace.reviews
    texts = {name for export in reviews.exports for name in export.text_columns}
    others = [name for name in reviews.columns if name not in texts]
    return {"columns": with_examples(others, reviews.rows[::-1]), "roles": asdict(reviews.roles)}


@router.put("/columns")
def set_roles(workspace: Open, roles: Roles) -> None:
    workspace.set_roles(roles)
