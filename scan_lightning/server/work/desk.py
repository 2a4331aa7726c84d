"""What one server has before it: a model, the open project, and a file that waits to be added."""

import shutil
import threading
from pathlib import Path

from ...errors import UserError
from ...inference.predictor import Predictor
from ...inference.teaching.learning import require_learner
from ...reading.options import ReadOptions
from ..project.database import first_export_name
from ..project.reviews import NO_REVIEWS, Reviews, Roles, with_export
from ..project.shelf import PROJECTS_FOLDER, mark_as_used, new_project_in, projects_in
from .uploads import Upload
from .workspace import Workspace


class Desk:
    """Unless one is named, no project is made until there are reviews for it, so the API alone writes nothing."""

    def __init__(self, model: Predictor, project: Path | None, address: str) -> None:
        self.model, self._address = model, address
        self.model_name = str(model.stored.run.get("name") or model.stored.path.name)
        self._shelf = None if project else Path(PROJECTS_FOLDER).absolute()
        self._lock = threading.RLock()
        self.workspace: Workspace | None = None
        self.upload: Upload | None = None
        # Why the app cannot be used with this model, which the API still can.
        self.obstacle: str | None = None
        try:
            require_learner(model)
        except UserError as error:
            self.obstacle = str(error)
            return
        if first := project or next(iter(self._shelved()), None):
            self._open(first.absolute())

    @property
    def reviews(self) -> Reviews:
        return self.workspace.reviews if self.workspace else NO_REVIEWS

    def _shelved(self) -> list[Path]:
        return projects_in(self._shelf) if self._shelf else []

    def projects(self) -> dict[str, str] | None:
        """Each one's title, by its folder's name. None where the command named the one to use."""
        titles = {folder.name: first_export_name(folder) or folder.name for folder in self._shelved()}
        return titles if self._shelf else None

    def switch_to(self, name: str | None) -> None:
        """None leaves the open project, so that the next export starts a new one."""
        with self._lock:
            folder = {folder.name: folder for folder in self._shelved()}.get(name or "")
            if not self._shelf or (name and not folder):
                raise UserError("That project is not among this server's. Reload the page.")
            if not (self.workspace and self.workspace.folder == folder):
                self._open(folder)

    def _open(self, folder: Path | None) -> None:
        opened = Workspace(self.model, self.model_name, folder, self._address) if folder else None
        left, self.workspace = self.workspace, opened
        if folder:
            mark_as_used(folder)
        if left:
            left.close()

    def offer(self, upload: Upload | None) -> None:
        with self._lock:
            replaced, self.upload = self.upload, upload
        if replaced:
            replaced.discard()

    def offer_file(self, file: Path) -> None:
        """One that the project has already is not offered again, so that the same command comes back to it."""
        if self.obstacle:
            raise UserError(self.obstacle)
        self.offer(upload := Upload(file.name))
        try:
            shutil.copyfile(file, upload.path)
        except OSError as error:
            raise UserError(f"{file} cannot be read: {error.strerror or error}. Give the path of a file.") from None
        if upload.is_in(self.reviews):
            self.offer(None)

    def waiting_upload(self) -> Upload:
        if self.obstacle or not self.upload:
            raise UserError(self.obstacle or "The file is no longer here. Drop it in again.")
        return self.upload

    def add_upload(self, options: ReadOptions, roles: Roles, in_new_project: bool) -> None:
        with self._lock:
            export, rows, _ = self.waiting_upload().read(options)
            if self._shelf and (in_new_project or not self.workspace):
                # So that a file that is refused leaves no empty project behind.
                with_export(NO_REVIEWS, export, rows, roles)
                self._open(new_project_in(self._shelf))
            assert self.workspace
            self.workspace.add_export(export, rows, roles)
            self.offer(None)

    def close(self) -> None:
        self.offer(None)
        self._open(None)
