"""A model as a folder to share: safetensors, JSON and a model card."""

import shutil
from pathlib import Path
from typing import Any

from safetensors.torch import save_file

from ..inference.teaching.saving import write_second_reader
from ..models import model_from
from ..parsing import BeneparParser, stored_parser
from ..runs import is_finished, read_run
from ..storage import (
    CARD_FILE,
    CHECKSUMS_KEY,
    DESCRIPTION_FILE,
    PARSER_FOLDER,
    WEIGHTS_FILE,
    StoredModel,
    checksums_in,
)
from ..utils.files import write_json, write_text
from ..utils.folders import refuse_to_destroy as refuse_to_destroy
from ..utils.folders import replacing_folder as replacing_folder
from ..utils.settings import without_folders
from .model_card import model_card

# The entries of an export for ONNX Runtime.
GRAPH_FILE, TOKENIZER_FILE, LABELS_FILE = "model.onnx", "tokenizer.json", "labels.json"


def export_model(stored: StoredModel, folder: Path, parser_name: str | None = None) -> None:
    """The folder holds the parser too, so that it works offline and anywhere."""
    with replacing_folder(folder) as new:
        model, parser = model_from(stored), stored_parser(stored, parser_name)
        description = _without_local_paths(model.describe())
        description["parser"] = {"name": Path(parser.name).name, "identity": parser.identity}
        description["trained"] = training_facts(stored)
        card = model_card(description, model.threshold, model.explains, stored.for_other_languages is not None)
        write_text(new / CARD_FILE, card)
        save_file({name: value.clone() for name, value in model.state_dict().items()}, new / WEIGHTS_FILE)
        if isinstance(parser, BeneparParser):
            parser.save(new / PARSER_FOLDER)
        write_json(new / DESCRIPTION_FILE, description | {CHECKSUMS_KEY: checksums_in(new)})
        write_second_reader(stored, new)
        # safetensors makes its files private to their owner, and these are for sharing.
        for weights in new.rglob("*.safetensors"):
            shutil.copymode(new / DESCRIPTION_FILE, weights)


def _without_local_paths(description: dict[str, Any]) -> dict[str, Any]:
    assets = description["assets"]
    return description | {
        "settings": {name: without_folders(value) for name, value in description["settings"].items()},
        "parser": {**description["parser"], "name": without_folders(description["parser"]["name"])},
        "vectors": without_folders(description["vectors"]),
        "assets": assets | ({"scan": _without_local_paths(assets["scan"])} if "scan" in assets else {}),
    }


def training_facts(stored: StoredModel) -> dict[str, Any]:
    """The dev scores are in the checkpoint. The run's test scores count only if they are of these same weights."""
    if stored.description.get("trained"):
        return stored.description["trained"]
    facts: dict[str, Any] = {key: stored.run[key] for key in ("name", "dataset", "seed") if key in stored.run}
    scores = dict(stored.run.get("dev_scores", {}))
    folder = stored.path.absolute().parent.parent
    if scores and is_finished(folder):
        run = read_run(folder)
        if run.record["settings"] == stored.run["settings"] and scores.items() <= run.metrics.items():
            scores |= {name: value for name, value in run.metrics.items() if name.startswith("test/")}
            facts["cut_short"] = run.is_cut_short
    return facts | {"scores": scores}
