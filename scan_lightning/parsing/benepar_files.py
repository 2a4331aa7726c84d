"""Where a benepar model is on disk."""

from pathlib import Path

from ..utils.files import cache_dir

WEIGHT_FILES = ("benepar_model.safetensors", "benepar_model.bin")


def find_benepar(name: str) -> Path | None:
    """The folder of a model given by path, downloaded to the cache, or installed with `benepar.download`."""
    for folder in (Path(name).expanduser(), cache_dir("parsers") / name):
        if folder.is_dir():
            return folder
    import nltk.data

    installed = (Path(root, "models", name) for root in nltk.data.path)
    return next((folder for folder in installed if folder.is_dir()), None)
