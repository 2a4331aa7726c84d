"""Reading checkpoints and exported folders. Both are tensors and plain data, and nothing in them is run."""

import json
import pickle
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from safetensors.numpy import load_file

from .errors import DownloadError, UserError
from .records.categories import Worded, Wording, as_assets, from_assets
from .records.lessons import LESSONS_KEY, Lessons, lessons_as_assets, lessons_in
from .utils.files import digest, fingerprint, sha256_of
from .utils.hub import fetched_model, is_hub_name

FORMAT_VERSION = 1
# Of a model with lessons, which a release that knows only version 1 would leave out without a word.
TAUGHT_VERSION = 2
# A checkpoint's keys, beside Lightning's own.
DESCRIPTION_KEY = "scan_lightning"
RUN_KEY = "scan_lightning_run"
# An exported folder's entries.
DESCRIPTION_FILE = "model.json"
WEIGHTS_FILE = "model.safetensors"
CARD_FILE = "README.md"
PARSER_FOLDER = "parser"
CHECKSUMS_KEY = "sha256"
# In a description: whether each text that the model learned from was cut by its own language's rules.
BY_LANGUAGE_KEY = "parses_by_language"
# How the names of an encoder's weights begin.
ENCODER_PREFIX = "network.encoder."
# The model that ships with the package: what to call it, and where it is.
STARTER = "starter"
STARTER_FOLDER = Path(__file__).with_name("starter_model")
# Within an exported SCAN-Open, the folder of a second one, for the texts that are not English. It is also what to call
# the starter's.
MULTILINGUAL = "multilingual"
_SHIPPED: dict[str | Path, Path] = {STARTER: STARTER_FOLDER, MULTILINGUAL: STARTER_FOLDER / MULTILINGUAL}

_DESCRIPTION_TYPES = {
    "class": str,
    "settings": dict,
    "categories": list,
    "parser": dict,
    "vectors": str,
    "assets": dict,
}


@dataclass(frozen=True)
class StoredModel:
    """`description` is what `AspectModel.describe` gave. Only checkpoints have `data` options and a `run` record.

    An exported folder's `weights` are NumPy's, and a checkpoint's are torch's.
    """

    path: Path
    description: dict[str, Any]
    weights: dict[str, Any]
    data: dict[str, Any] = field(default_factory=dict)
    run: dict[str, Any] = field(default_factory=dict)
    # Of an exported folder's weights. A checkpoint has none.
    checksum: str = ""

    @property
    def is_export(self) -> bool:
        return bool(self.checksum)

    @property
    def takes_any_names(self) -> bool:
        return self.description["class"] == "ScanOpen"

    @property
    def is_starter(self) -> bool:
        """Whether it is a SCAN-Open that was never fine-tuned. It may have been taught."""
        return self.takes_any_names and not self.description["assets"].get("origins")

    @property
    def has_default_categories(self) -> bool:
        """Whether it was neither fine-tuned nor taught, so that nobody chose them."""
        return self.is_starter and LESSONS_KEY not in self.description["assets"]

    @property
    def lessons(self) -> Lessons | None:
        return lessons_in(self.description["assets"])

    def taught(self, lessons: Lessons, categories: Worded) -> "StoredModel":
        """With these lessons, and these categories for its own. It keeps the words of any earlier ones."""
        earlier = {} if self.has_default_categories else from_assets(self.description["assets"])
        assets = self.description["assets"] | as_assets(earlier | categories) | lessons_as_assets(lessons)
        changed = {"format_version": TAUGHT_VERSION, "categories": list(categories), "assets": assets}
        return replace(self, description=self.description | changed)

    @property
    def categories(self) -> Worded:
        wordings = from_assets(self.description["assets"])
        return {name: wordings.get(name, Wording()) for name in self.description["categories"]}

    @property
    def for_other_languages(self) -> Path | None:
        folder = self.path / MULTILINGUAL
        return folder if self.takes_any_names and (folder / DESCRIPTION_FILE).is_file() else None

    @property
    def parses_by_language(self) -> bool:
        return bool(self.description.get(BY_LANGUAGE_KEY))

    @property
    def parser_name(self) -> str:
        """The parser that the model was trained with: the copy inside an exported folder, if there is one."""
        bundled = self.path / PARSER_FOLDER
        return str(bundled) if bundled.is_dir() else str(self.description["parser"].get("name"))

    def as_known(self, categories: Worded) -> Worded:
        """A category that the model has learned keeps its spelling, and its words unless others are given."""
        if self.has_default_categories:
            return categories
        own = from_assets(self.description["assets"]) | self.categories
        known = {name.casefold(): name for name in own}
        spelled = {known.get(name.casefold(), name): words for name, words in categories.items()}
        return {name: words or own.get(name, words) for name, words in spelled.items()}

    @contextmanager
    def naming_in_errors(self) -> Iterator[None]:
        """Turn a failure to use the stored contents, which may be anything, into an error that names the file."""
        try:
            yield
        except (DownloadError, ModuleNotFoundError):
            raise
        except Exception as error:
            cause = " ".join(str(error).split())[:300]
            raise UserError(
                f"Cannot load {self.path}: {cause}\nIt is damaged, or does not fit the --model options given."
            ) from error


class ChecksumMismatch(ValueError):
    """A file has changed since it was written."""


def checksums_in(folder: Path) -> dict[str, str]:
    """Of an exported model's weights, and its parser's."""
    paths = [folder / WEIGHTS_FILE, *folder.glob(f"{PARSER_FOLDER}/*.safetensors")]
    return {path.relative_to(folder).as_posix(): sha256_of(path) for path in paths}


def identity_of(path: Path) -> str:
    """Equal for two stored models only if their files are."""
    return digest([fingerprint(file) for file in (sorted(path.glob("model.*")) if path.is_dir() else [path])])


def read_stored(path: str | Path) -> StoredModel:
    """A checkpoint, an exported folder, a shipped model's name, or a name on the Hugging Face hub."""
    path = _SHIPPED.get(path) or (fetched_model(str(path)) if is_hub_name(path) else Path(path).expanduser())
    if not path.exists():
        raise UserError(f"There is no checkpoint or exported model at {path}.")
    if path.is_dir() and not (path / DESCRIPTION_FILE).is_file():
        raise UserError(
            f"{path} is not an exported model: it has no {DESCRIPTION_FILE}. For a run, give its checkpoints/best.ckpt."
        )
    try:
        stored = _read_export(path) if path.is_dir() else _read_checkpoint(path)
        version = stored.description["format_version"]
    except ModuleNotFoundError:
        raise
    except pickle.UnpicklingError as error:
        raise UserError(f"Refused {path}: it holds more than tensors and plain data, so it could run code.") from error
    except Exception as error:  # the readers raise nearly any type on a damaged file
        raise UserError(f"{path} is damaged, or is not a SCAN Lightning model ({type(error).__name__}).") from error
    if version not in (FORMAT_VERSION, TAUGHT_VERSION):
        raise UserError(f"{path} has format version {version}; this release reads up to {TAUGHT_VERSION}. Upgrade it.")
    for key, kind in _DESCRIPTION_TYPES.items():
        if not isinstance(stored.description.get(key), kind):
            raise UserError(f"{path} is damaged: its description has no {key!r}.")
    return stored


def _read_checkpoint(path: Path) -> StoredModel:
    # torch would hand anything else to its readers of older formats.
    with zipfile.ZipFile(path) as archive:
        # torch writes a CRC of each tensor, but does not check it.
        if archive.testzip():
            raise zipfile.BadZipFile
    import torch

    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    data, run = (dict(checkpoint.get(key, {})) for key in ("datamodule_hyper_parameters", RUN_KEY))
    return StoredModel(path, checkpoint[DESCRIPTION_KEY], checkpoint["state_dict"], data, run)


def _read_export(folder: Path) -> StoredModel:
    description = json.loads((folder / DESCRIPTION_FILE).read_text(encoding="utf-8"))
    # Exports of release 0.1.0 have no checksums.
    if not description.get(CHECKSUMS_KEY, {}).items() <= (checksums := checksums_in(folder)).items():
        raise ChecksumMismatch
    return StoredModel(folder, description, load_file(folder / WEIGHTS_FILE), checksum=checksums[WEIGHTS_FILE])
