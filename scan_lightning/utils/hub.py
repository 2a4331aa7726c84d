"""Models that are shared on the Hugging Face hub."""

import re
from pathlib import Path

from ..errors import DownloadError, UserError

_NAME = re.compile(r"(?P<owner>[A-Za-z0-9][\w-]*)/(?P<model>\w[\w.-]*)(@(?P<revision>\w[\w./-]*))?", re.ASCII)
# Only what a model's folder holds, whatever else its repository does.
_FILES = ["*.json", "*.safetensors", "README.md"]


def is_hub_name(given: str | Path) -> bool:
    """`owner/name` or `owner/name@revision`, unless it is more likely a path: a checkpoint, or in a folder here."""
    name = _NAME.fullmatch(given) if isinstance(given, str) else None
    return name is not None and not name["model"].endswith(".ckpt") and not Path(name["owner"]).exists()


def fetched_model(name: str) -> Path:
    """Its folder in Hugging Face's cache, which serves alone where the hub cannot be reached."""
    from huggingface_hub import snapshot_download  # slow to import
    from huggingface_hub.errors import RepositoryNotFoundError, RevisionNotFoundError

    repository, _, revision = name.partition("@")
    neither = f"There is no checkpoint or exported model at {name}"
    try:
        return Path(snapshot_download(repository, revision=revision or None, allow_patterns=_FILES))
    except (RepositoryNotFoundError, RevisionNotFoundError) as error:
        raise UserError(
            f"{neither}, and the Hugging Face hub has none of that name. For a private one, run `hf auth login`."
        ) from error
    except Exception as error:  # the hub's client lets those of its HTTP library through
        cause = str(error).partition("\n")[0]
        raise DownloadError(f"{neither}, and it cannot be fetched from the Hugging Face hub: {cause}") from error
