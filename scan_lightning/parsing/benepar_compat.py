"""The one place where benepar 0.2.0 is adapted to transformers 5."""

import json
import pickle
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import safetensors
import safetensors.torch
import torch
from benepar import nkutil, parse_chart, retokenization
from transformers import AutoTokenizer

from ..encoders import config_from_dict
from ..errors import UserError
from ..files import write_json
from .benepar_parser import WEIGHT_FILES

_DAMAGED = (OSError, KeyError, ValueError, RuntimeError, EOFError, pickle.UnpicklingError, safetensors.SafetensorError)


def load_chart_parser(folder: Path) -> Any:
    """Load benepar's network on the CPU. Its own `Parser` class would move it to any GPU that it finds."""
    try:
        stored = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        settings = stored.pop("benepar")
        hparams = nkutil.HParams(**{"force_root_constituent": True, **settings.pop("hparams")})
        tokenizer, config = _tokenizer(folder), config_from_dict(stored)
        with (
            patch.object(retokenization, "transformers", SimpleNamespace(AutoTokenizer=_always(tokenizer))),
            patch.object(parse_chart, "AutoConfig", _always(config)),
        ):
            vocabularies = (settings["tag_vocab"], settings["label_vocab"], settings["char_vocab"])
            parser = parse_chart.ChartParser(*vocabularies, hparams, pretrained_model_path=str(folder))
        _load_weights(parser, folder)
    except _DAMAGED as error:
        cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        raise UserError(f"{folder} is not a usable benepar model ({cause}). Check --data.parser.") from error
    return parser.eval()


def save_chart_parser(parser: Any, folder: Path) -> None:
    """Write a loaded parser as safetensors and JSON."""
    folder.mkdir()
    write_json(folder / "config.json", {**parser.pretrained_model.config.to_dict(), "benepar": parser.config})
    parser.retokenizer.tokenizer.save_pretrained(folder)
    safetensors.torch.save_model(parser, str(folder / WEIGHT_FILES[0]))


def _always(loaded: object) -> SimpleNamespace:
    return SimpleNamespace(from_pretrained=lambda *_args, **_kwargs: loaded)


def _tokenizer(folder: Path) -> Any:
    """Give the tokenizer back `build_inputs_with_special_tokens`, from which benepar finds its start and stop vectors.

    The special tokens are read off a real encoding: `[x, eos]` for T5, `[cls, x, sep]` for BERT. Assuming either
    shape for the other loads without error, and gives wrong trees.
    """
    tokenizer: Any = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    probe = tokenizer("a", return_special_tokens_mask=True)
    ids, special = probe["input_ids"], probe["special_tokens_mask"]
    before, after = ids[: special.index(0)], ids[len(ids) - special[::-1].index(0) :]
    tokenizer.build_inputs_with_special_tokens = lambda inner: [*before, *inner, *after]
    return tokenizer


def _load_weights(parser: torch.nn.Module, folder: Path) -> None:
    exported, published = (folder / name for name in WEIGHT_FILES)
    if exported.is_file():
        safetensors.torch.load_model(parser, exported)
        return
    state = torch.load(published, map_location="cpu", weights_only=True)
    # Older transformers stored this constant with the weights, and newer ones reject it.
    state.pop("pretrained_model.embeddings.position_ids", None)
    parser.load_state_dict(state)
