"""Hugging Face encoders: fetching one by name, and rebuilding one from plain data."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tokenizers import Tokenizer

from ..errors import DownloadError, UserError

if TYPE_CHECKING:
    from transformers import PreTrainedConfig, PreTrainedModel

PAPER_ENCODER = "google-bert/bert-base-uncased"
SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SMALL_ENCODER_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
# These tell transformers to fetch and run code, so they are never taken from a stored model.
_CODE_KEYS = {"auto_map", "attn_implementation", "experts_implementation", "quantization_config", "custom_pipelines"}
_USUAL_MAX_PIECES = 512
_ATTENTION_DROPOUT_KEYS = ("attention_probs_dropout_prob", "attention_dropout")


@dataclass(frozen=True)
class EncoderSpec:
    """All of an encoder but its weights, as plain data. `tokenizer` is the text of a tokenizer.json.

    Models stored by release 0.1.0 lack `own_pieces`: they learned from words that were tokenised one by one.
    """

    config: dict[str, Any]
    tokenizer: str
    max_pieces: int
    own_pieces: bool = False

    def build(self) -> "PreTrainedModel":
        """The encoder with arbitrary weights, ready for stored ones."""
        from transformers import AutoModel

        return AutoModel.from_config(config_from_dict(self.config), trust_remote_code=False).float()


def fetch_encoder(
    name: str, option: str, attention_dropout: bool = True, revision: str = "main"
) -> tuple["PreTrainedModel", EncoderSpec]:
    """Load a pretrained model from the hub or a folder. `option` is the one to blame if that fails."""
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    try:
        config = AutoConfig.from_pretrained(name, revision=revision, trust_remote_code=False)
        if not attention_dropout:
            config.update({key: 0.0 for key in _ATTENTION_DROPOUT_KEYS if hasattr(config, key)})
        model = AutoModel.from_pretrained(name, config=config, revision=revision, trust_remote_code=False).float()
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise DownloadError(
            f"Cannot load the model {name!r} from huggingface.co or a folder: {str(error).splitlines()[0]}\n"
            f"Check the name and the network, or give a local copy as {option}."
        ) from error
    if not tokenizer.is_fast:
        raise UserError(f"{name!r} has no fast tokenizer, which aligns pieces to words. Choose another {option}.")
    positions = getattr(model.config, "max_position_embeddings", None) or _USUAL_MAX_PIECES
    spec = EncoderSpec(
        config=_without_code(json.loads(model.config.to_json_string(use_diff=False))),
        tokenizer=tokenizer.backend_tokenizer.to_str(),
        # RoBERTa-like models keep two positions for themselves.
        max_pieces=min(tokenizer.model_max_length, positions - 2, _USUAL_MAX_PIECES),
        own_pieces=True,
    )
    return model, spec


def config_from_dict(stored: dict[str, Any]) -> "PreTrainedConfig":
    from transformers import AutoConfig

    return AutoConfig.for_model(**_without_code(stored))


def tokenizer_from_json(stored: str) -> Tokenizer:
    tokenizer = Tokenizer.from_str(stored)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    # A review that says "[SEP]" means those five characters.
    tokenizer.encode_special_tokens = True
    return tokenizer


def _without_code(config: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_code(value) if isinstance(value, dict) else value
        for key, value in config.items()
        if not key.startswith("_") and key not in _CODE_KEYS
    }
