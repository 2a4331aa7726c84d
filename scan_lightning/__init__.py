"""Aspect-category sentiment analysis that shows which phrase says so."""

from pathlib import Path
from typing import TYPE_CHECKING

from .errors import UserError, naming_missing_packages
from .records.predictions import Aspect, Evidence, Explanation, Prediction, Quote

if TYPE_CHECKING:
    from .inference.predictor import Predictor

__all__ = ["Aspect", "Evidence", "Explanation", "Prediction", "Quote", "UserError", "load"]
__version__ = "0.1.0"


def load(
    path: str | Path | None = None, device: str = "cpu", parser: str | None = None, int8: bool | None = None
) -> "Predictor":
    """Load a checkpoint or an exported folder for prediction. Nothing in it is executed.

    On a CPU, the starter and exported SCAN-Open models need no torch.

    Args:
        path: A `.ckpt` file, a folder written by `export` or `teach`, or such a folder's name on the Hugging Face
            hub, as `owner/name` or `owner/name@revision`. Without one, the starter model is loaded.
        device: Where the network runs, such as `cuda`.
        parser: A parser to use in place of the one that the model was trained with, or where that one is now.
        int8: Run the encoder in 8-bit integers, which is faster on a CPU and less exact. By default only the starter
            does, on a CPU.
    """
    # Imported here so that `--help` and `report` do not wait for them.
    from .inference.loading import Loading
    from .inference.predictor import Predictor
    from .storage import STARTER, read_stored

    with naming_missing_packages():
        return Predictor(Loading(read_stored(STARTER if path is None else path), str(device), int8), parser)
