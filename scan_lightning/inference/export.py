"""A model as a folder to share: safetensors, JSON and a model card."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from safetensors.torch import save_file

from .errors import UserError
from .files import write_json, write_text
from .model_card import model_card
from .parsing import BeneparParser
from .predictor import Predictor
from .runs import is_finished, read_run
from .settings import without_folders
from .storage import DESCRIPTION_FILE, PARSER_FOLDER, WEIGHTS_FILE, StoredModel

CARD_FILE = "README.md"
_OWN_ENTRIES = {DESCRIPTION_FILE, WEIGHTS_FILE, PARSER_FOLDER, CARD_FILE}


def export_model(stored: StoredModel, folder: Path, parser_name: str | None = None) -> None:
    """Write the folder whole or not at all. It holds the parser too, so that it works offline and anywhere."""
    folder = folder.expanduser().resolve()
    _refuse_to_destroy(folder)
    predictor = Predictor.from_stored(stored, parser_name)
    model = predictor.model
    threshold = model.detection_threshold.item() if model.detects else None
    description = _without_local_paths(model.describe())
    description["parser"] = {"name": Path(predictor.parser.name).name, "identity": predictor.parser.identity}
    description["trained"] = stored.description.get("trained") or _training_facts(stored)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}.") as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            write_json(new / DESCRIPTION_FILE, description)
            write_text(new / CARD_FILE, model_card(description, threshold, model.explains))
            save_file({name: value.clone() for name, value in model.state_dict().items()}, new / WEIGHTS_FILE)
            if isinstance(predictor.parser, BeneparParser):
                predictor.parser.save(new / PARSER_FOLDER)
            # safetensors makes its files private to their owner, and these are for sharing.
            for weights in new.rglob("*.safetensors"):
                shutil.copymode(new / DESCRIPTION_FILE, weights)
            if folder.exists():
                folder.replace(old)
            new.replace(folder)
    except OSError as error:
        raise UserError(f"Cannot write {folder}: {error.strerror}. Choose another --output.") from error


def _refuse_to_destroy(folder: Path) -> None:
    if folder.is_file():
        raise UserError(f"{folder} is a file. --output is the folder to write.")
    entries = {path.name for path in folder.iterdir()} if folder.exists() else set()
    if entries and not (DESCRIPTION_FILE in entries and entries <= _OWN_ENTRIES):
        raise UserError(f"{folder} holds files that are not an exported model's. Choose a new or empty --output.")


def _without_local_paths(description: dict[str, Any]) -> dict[str, Any]:
    assets = description["assets"]
    return description | {
        "settings": {name: without_folders(value) for name, value in description["settings"].items()},
        "parser": {**description["parser"], "name": without_folders(description["parser"]["name"])},
        "vectors": without_folders(description["vectors"]),
        "assets": assets | ({"scan": _without_local_paths(assets["scan"])} if "scan" in assets else {}),
    }


def _training_facts(stored: StoredModel) -> dict[str, Any]:
    """The dev scores are in the checkpoint. The run's test scores count only if they are of these same weights."""
    facts = {key: stored.run[key] for key in ("name", "dataset", "seed") if key in stored.run}
    scores = dict(stored.run.get("dev_scores", {}))
    folder = stored.path.absolute().parent.parent
    if scores and is_finished(folder):
        run = read_run(folder)
        if run.record["settings"] == stored.run["settings"] and scores.items() <= run.metrics.items():
            scores |= {name: value for name, value in run.metrics.items() if name.startswith("test/")}
    return facts | {"scores": scores}
