"""Aspect-category sentiment analysis that shows which phrase says so."""

from pathlib import Path
from typing import TYPE_CHECKING

from .errors import UserError
from .predictions import Aspect, Evidence, Explanation, Prediction

if TYPE_CHECKING:
    from .predictor import Predictor

__all__ = ["Aspect", "Evidence", "Explanation", "Prediction", "UserError", "load"]
__version__ = "0.1.0"


def load(path: str | Path, device: str = "cpu", parser: str | None = None, int8: bool = False) -> "Predictor":
    """Load a checkpoint or an exported folder for prediction. Nothing in it is executed.

    Args:
        path: A `.ckpt` file, or a folder written by `export`.
        device: Where the network runs, such as `cuda`.
        parser: A parser to use in place of the one that the model was trained with, or where that one is now.
        int8: Run the encoder in 8-bit integers, which is faster on a CPU and less exact.
    """
    # Imported here so that `--help` and `report` do not wait for torch.
    from .predictor import Predictor
    from .quantisation import quantise_encoder
    from .storage import read_stored

    predictor = Predictor.from_stored(read_stored(path), parser)
    predictor.model.to(device)
    if int8:
        quantise_encoder(predictor.model, predictor.model.device)
    return predictor
