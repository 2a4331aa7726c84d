"""Training with the fastest arithmetic that the CPU has."""

from typing import Any, cast

import torch
from pytorch_lightning import Callback, LightningModule, Trainer

from scan_lightning.models import AspectModel
from scan_lightning.networks.cpu_tuning import multiplies_in_bf16
from scan_lightning.storage import RUN_KEY

# In a narrower encoder, converting the factors takes what the products save.
_LEAST_WIDTH = 256


class FastArithmetic(Callback):
    """Trains an encoder under bf16 autocast on a CPU that has it. A run that began in fp32 goes on so."""

    def __init__(self) -> None:
        self._began_in_fp32 = False

    def on_load_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        self._began_in_fp32 = checkpoint.get(RUN_KEY, {}).get("arithmetic") != "bf16-mixed"

    def on_fit_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        model = cast(AspectModel, pl_module)
        width = getattr(getattr(model.transformer, "config", None), "hidden_size", 0)
        pays = model.device.type == "cpu" and width >= _LEAST_WIDTH and multiplies_in_bf16()
        model.trains_in_bf16 = pays and not self._began_in_fp32


def arithmetic_of(trainer: Trainer) -> str:
    """What the training steps run in, by Lightning's name for it. That has none for a GPU's TF32."""
    model = cast(AspectModel, trainer.lightning_module)
    if model.trains_in_bf16:
        return "bf16-mixed"
    allows_tf32 = model.device.type == "cuda" and torch.backends.cuda.matmul.fp32_precision == "tf32"
    return "tf32" if allows_tf32 and trainer.precision == "32-true" else trainer.precision
