"""The LightningModules: one base that trains and scores, and a short subclass for each model."""

import inspect

from ..errors import UserError
from ..storage import StoredModel
from . import baselines
from .base import AspectModel
from .scan import Scan
from .scan_bert import ScanBert, ScanBertAve
from .scan_one import ScanOne

__all__ = ["AspectModel", "Scan", "ScanBert", "ScanBertAve", "ScanOne", "baselines", "model_classes", "model_from"]


def model_classes(base: type[AspectModel] = AspectModel) -> dict[str, type[AspectModel]]:
    """Every model class that has been imported, by name."""
    classes: dict[str, type[AspectModel]] = {}
    for subclass in base.__subclasses__():
        classes |= {} if inspect.isabstract(subclass) else {subclass.__name__: subclass}
        classes |= model_classes(subclass)
    return classes


def model_from(stored: StoredModel) -> AspectModel:
    """A stored model, in eval mode on the CPU. A file's word is never enough to import a class."""
    name = stored.description["class"]
    if name not in model_classes():
        raise UserError(f"{stored.path} holds a {name}, which is not a known model. Import its class first.")
    with stored.blamed():
        model = model_classes()[name](**stored.description["settings"])
    model.restore(stored)
    return model.eval()
