"""Any model of ours as the predictor's reader: for checkpoints, the paper's models and GPUs."""

import copy
from collections.abc import Mapping, Sequence
from typing import Self, cast

import torch
from pytorch_lightning.accelerators import CUDAAccelerator, MPSAccelerator
from pytorch_lightning.utilities.exceptions import MisconfigurationException

from ..errors import UserError
from ..inference.loading import EXACT, Precision
from ..inference.reader import Reader
from ..networks.onnx_encoder import OnnxEncoder
from ..records.categories import Wording
from ..records.lessons import Lessons
from ..records.readings import Asked, Reading
from ..records.trees import Tree
from ..storage import StoredModel
from . import AspectModel, ScanOpen, model_from

_TYPES = {"32": torch.float32, "64": torch.float64, "bf16": torch.bfloat16, "16": torch.float16}


class TorchReader(Reader):
    def __init__(self, stored: StoredModel, device: str, int8: bool, precision: Precision = EXACT) -> None:
        if int8 and precision != EXACT:
            raise UserError("--int8 sets the precision itself. Leave out --trainer.precision, or --int8.")
        self.model = model = model_from(stored)
        self.categories, self.threshold = model.categories, model.detection_threshold.item()
        self.detects, self.explains = model.detects, model.explains
        try:
            model.to(torch.device(device))
        except (RuntimeError, AssertionError) as error:
            raise UserError(f"Cannot use the device {device}: {str(error).splitlines()[0]}") from error
        bits, _, manner = precision.partition("-")
        self._autocast_type = _TYPES[bits] if manner == "mixed" else None
        if manner == "true":
            model.to(_TYPES[bits])
        if int8:
            quantise_encoder(model, model.device)

    def read(self, sentences: Sequence[Tree], asked: Asked) -> list[Reading]:
        with torch.autocast(self.model.device.type, self._autocast_type, enabled=self._autocast_type is not None):
            return self.model.read(self.model.featurise(sentences, [asked] * len(sentences)))

    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        other = copy.copy(self)
        other.model, other.categories = cast(ScanOpen, self.model).looking_for(categories), list(categories)
        return other

    def taught(self, lessons: Lessons) -> Self:
        other = copy.copy(self)
        other.model = cast(ScanOpen, self.model).taught(lessons)
        return other


def quantise_encoder(model: AspectModel, device: torch.device) -> None:
    """Change a model in place, for prediction only. Its heads stay exact."""
    if model.transformer is None:
        raise UserError(f"int8 is for models with an encoder, and {type(model).__name__} has none. Leave it out.")
    if device.type != "cpu":
        raise UserError("int8 is for the CPU. Leave it out, or choose the CPU with --trainer.accelerator cpu.")
    model.network.encoder = OnnxEncoder(model.transformer).eval()  # type: ignore[arg-type]
    model.reads_in_threads = True


def accelerator_devices(accelerator: str, devices: int | list[int] | str) -> list[str]:
    """As a Trainer would choose them."""
    for kind in (CUDAAccelerator, MPSAccelerator):
        if accelerator in ("auto", "gpu", kind.name()) and kind.is_available():
            try:
                chosen = kind.parse_devices(kind.auto_device_count() if devices == "auto" else devices)
                return list(map(str, kind.get_parallel_devices(chosen or 1)))  # type: ignore[arg-type]
            except (MisconfigurationException, ValueError, TypeError) as error:
                raise UserError(f"Check --trainer.devices: {error}") from error
    if accelerator != "auto":
        raise UserError(
            f"This machine has no {accelerator} device that torch can use. Leave out --trainer.accelerator."
        )
    return ["cpu"]
