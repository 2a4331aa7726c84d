"""The public encoders that the starters are stored as differences from."""

import json
from pathlib import Path
from typing import Any

from ..errors import DownloadError
from ..parsing.pieces import EncoderSpec, most_pieces

SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# Those whose files are known to hold just what transformers would make of them. Any other is read through that.
PINNED_REVISIONS = {
    SMALL_ENCODER: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL_ENCODER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
WEIGHTS_FILE = "model.safetensors"
_FILES = ("config.json", "tokenizer_config.json", "tokenizer.json", WEIGHTS_FILE)


def is_pinned(base: dict[str, Any]) -> bool:
    """`base` is a stored model's `difference_from`."""
    return (base["encoder"], base["revision"]) in PINNED_REVISIONS.items()


def public_folder(base: dict[str, Any]) -> Path:
    """A pinned encoder's files, in Hugging Face's cache. Once they are there, nothing asks the network."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache  # slow to import

    # Asked to download what it has, the client still fetches a list of its own once a day.
    cached = [try_to_load_from_cache(base["encoder"], name, revision=base["revision"]) for name in _FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    try:
        paths = [hf_hub_download(base["encoder"], name, revision=base["revision"]) for name in _FILES]
    except Exception as error:  # the hub's client lets those of its HTTP library through
        raise DownloadError(
            f"Cannot fetch the starter's encoder, {base['encoder']}, from huggingface.co: "
            f"{str(error).partition(chr(10))[0]}\nIt is needed once. Check the network, or copy it into the Hugging "
            "Face cache, which HF_HOME moves."
        ) from error
    return Path(paths[0]).parent


def public_spec(folder: Path) -> EncoderSpec:
    config, settings, tokenizer = ((folder / name).read_text(encoding="utf-8") for name in _FILES[:3])
    limit = json.loads(settings)["model_max_length"]
    return EncoderSpec(json.loads(config), tokenizer, most_pieces(json.loads(config), limit), own_pieces=True)
