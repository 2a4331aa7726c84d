"""From a stored model to its reader. This is the one door from using a model to the half that needs torch."""

from dataclasses import dataclass
from typing import Literal

from ..errors import UserError
from ..storage import StoredModel
from .onnx_reader import OnnxReader, runs_without_torch
from .reader import Reader

# Lightning's names.
Precision = Literal["32-true", "64-true", "bf16-true", "16-true", "bf16-mixed", "16-mixed"]
EXACT: Precision = "32-true"


@dataclass(frozen=True)
class Loading:
    """A model and how to run it. It is plain data, so that another process can open a reader of its own.

    Attributes:
        int8: None stands for the default. Only for a starter is the cost known, so only that runs in int8 unasked. A
            model that was trained here answers as its `fit` scored it.
    """

    stored: StoredModel
    device: str = "cpu"
    int8: bool | None = None
    precision: Precision = EXACT

    @property
    def suits_onnx(self) -> bool:
        return self.device.partition(":")[0] == "cpu" and self.precision == EXACT

    @property
    def is_int8(self) -> bool:
        return self.stored.is_starter and self.suits_onnx if self.int8 is None else self.int8

    def open(self) -> Reader:
        if self.suits_onnx and runs_without_torch(self.stored):
            return OnnxReader(self.stored, self.is_int8)
        from ..models.torch_reader import TorchReader

        return TorchReader(self.stored, self.device, self.is_int8, self.precision)


def require_light(stored: StoredModel) -> None:
    """For what builds on the NumPy head: teaching, and keeping texts encoded."""
    if runs_without_torch(stored):
        return
    if not stored.takes_any_names:
        fault = f"is a {stored.description['class']}. Train it with `fit`, or leave it out to use the starter"
    elif not stored.is_export:
        fault = "is a checkpoint. Make a folder of it with `export`, and give that"
    else:
        fault = "has an encoder that needs torch. Train it with `fit`, or leave it out to use the starter"
    raise UserError(f"This needs the starter, or an exported SCAN-Open that runs without torch. {stored.path} {fault}.")


def devices_for(stored: StoredModel, accelerator: str, devices: int | list[int] | str | None) -> list[str]:
    """Those that `--trainer.accelerator` and `--trainer.devices` mean. A model that needs no torch stays on the CPU."""
    if accelerator == "cpu" or (accelerator == "auto" and devices is None and runs_without_torch(stored)):
        return ["cpu"]
    from ..models.torch_reader import accelerator_devices

    return accelerator_devices(accelerator, 1 if devices is None else devices)
