"""The LightningModules: one base that trains and scores, and a short subclass for each model."""

import inspect

from ..errors import UserError
from ..storage import StoredModel
from . import baselines
from .base import AspectModel
from .scan import Scan
from .scan_bert import ScanBert, ScanBertAve
from .scan_one import ScanOne
from .scan_open import ScanOpen

__all__ = [
    "AspectModel",
    "Scan",
    "ScanBert",
    "ScanBertAve",
    "ScanOne",
    "ScanOpen",
    "baselines",
    "model_class_of",
    "model_classes",
    "model_from",
]


def model_classes(base: type[AspectModel] = AspectModel) -> dict[str, type[AspectModel]]:
    """Every model class that has been imported, by name."""
    classes: dict[str, type[AspectModel]] = {}
    for subclass in base.__subclasses__():
        classes |= {} if inspect.isabstract(subclass) else {subclass.__name__: subclass}
        classes |= model_classes(subclass)
    return classes


def model_class_of(stored: StoredModel) -> type[AspectModel]:
    """A file's word is never enough to import a class."""
    name = stored.description["class"]
    if name not in model_classes():
        raise UserError(
            f"{stored.path} holds a {name}, which is not a known model. Name its module with --model_module, or "
            "in Python import its class first."
        )
    return model_classes()[name]


def model_from(stored: StoredModel) -> AspectModel:
    """A stored model, in eval mode on the CPU."""
    model_class = model_class_of(stored)
    with stored.naming_in_errors():
        model = model_class(**stored.description["settings"])
    model.restore(stored)
    return model.eval()
