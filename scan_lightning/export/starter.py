"""From a pre-trained SCAN-Open to a starter model: small, calibrated, and with its card."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.numpy import save
from torch import Tensor

from ..inference.difference import Weights, compress, expand
from ..models import ScanOpen
from ..models.metrics import Outcomes
from ..parsing import ClauseParser
from ..records.categories import Wording
from ..records.labels import NOT_MENTIONED, POLARITIES, LabelledText
from ..storage import CHECKSUMS_KEY, DESCRIPTION_FILE, STARTER, WEIGHTS_FILE, checksums_in
from ..utils.files import atomic_path, write_json, write_text
from ..utils.settings import without_folders
from .folder import CARD_FILE
from .starter_card import starter_card

# For each domain, its categories and its labelled texts.
DevSets = Mapping[str, tuple[list[str], list[LabelledText]]]
# The public dev sets have no text without a label, so a lower one would suit them better than it does real files.
_THRESHOLDS = (0.5, 0.45, 0.4, 0.35, 0.3)
_LEAST_PLAUSIBLE_LOGIT = -3.0
_EPSILON = 1e-7


def finish_starter(
    model: ScanOpen, public: Weights, keep: float, dev: DevSets, facts: dict[str, Any], folder: Path
) -> None:
    """Everything is measured on the weights as they are stored. `public` are the encoder's, from before training."""
    trained = _arrays(model)
    blended = {name: public[name] + keep * (trained[name] - public[name]) for name in public}
    model.load_weights(expand(compress(trained | blended, public), public))
    raw = {domain: outcomes_of(model, *dev[domain]) for domain in dev}
    unseen = [raw[domain] for domain in raw if domain.partition("@")[0] in facts["recipe"]["leave_out"]]
    _calibrate(model, unseen, list(raw.values()))
    scores = {domain: _scores(model, outcomes) for domain, outcomes in raw.items()}
    with atomic_path(folder / WEIGHTS_FILE) as scratch:
        scratch.write_bytes(save(compress(_arrays(model) | blended, public)))
    description = model.describe() | {
        "settings": dict(ScanOpen().hparams),
        "assets": model.own_assets() | {"origins": {}},
        "difference_from": {"encoder": model.encoder_name, "revision": model.revision},
        "trained": {"name": STARTER, "dataset": "public and model-labelled texts", "scores": {}},
        "pretraining": facts | {"dev_scores": scores, "threshold": round(model.detection_threshold.item(), 2)},
        CHECKSUMS_KEY: checksums_in(folder),
    }
    description["pretraining"]["recipe"]["encoder"] = without_folders(model.encoder_name)
    write_json(folder / DESCRIPTION_FILE, description)
    write_text(folder / CARD_FILE, starter_card(description))


def _arrays(model: ScanOpen) -> dict[str, np.ndarray]:
    return {name: weight.numpy() for name, weight in model.state_dict().items()}


def outcomes_of(model: ScanOpen, categories: Sequence[str], texts: Sequence[LabelledText]) -> Outcomes:
    """What the model says of labelled texts, given only the names of their categories."""
    asked = model.looking_for(dict.fromkeys(categories, Wording()))
    readings = asked.read(asked.featurise(ClauseParser().parse([text.text for text in texts]), []))
    gold = [
        [POLARITIES.index(text.labels[name]) if name in text.labels else NOT_MENTIONED for name in categories]
        for text in texts
    ]
    answers = (np.stack([getattr(item, part) for item in readings]) for part in ("probabilities", "detection"))
    return Outcomes(torch.arange(len(texts)), torch.tensor(gold), *map(torch.from_numpy, answers))


def _calibrate(model: ScanOpen, unseen: Sequence[Outcomes], every: Sequence[Outcomes]) -> None:
    """Detection is calibrated only where the domain is new, as a user's is. Polarity differs little by domain."""
    model.calibration.fit(*_flat_logits(every))
    temperature = model.calibration.terms[0].clone()
    polarity, detection, gold = _flat_logits(unseen)
    # Most pairs are plainly absent, and a line through those would be wrong for the ones that are reported.
    plausible = detection > _LEAST_PLAUSIBLE_LOGIT
    model.calibration.fit(polarity[plausible], detection[plausible], gold[plausible])
    model.calibration.terms[0] = temperature
    calibrated = [_calibrated(model, outcomes) for outcomes in unseen]
    model.detection_threshold.fill_(
        max(_THRESHOLDS, key=lambda at: sum(one.scores(at)["pair_f1"] for one in calibrated))
    )


def _flat_logits(outcomes: Sequence[Outcomes]) -> list[Tensor]:
    parts = ([*_logits(item), item.gold] for item in outcomes)
    return [torch.cat([part.flatten(0, 1) for part in column]) for column in zip(*parts, strict=True)]


def _logits(outcomes: Outcomes) -> tuple[Tensor, Tensor]:
    return (outcomes.probabilities + _EPSILON).log(), outcomes.detection.logit(_EPSILON)


def _calibrated(model: ScanOpen, raw: Outcomes) -> Outcomes:
    polarity, detection = model.calibration(*_logits(raw))
    return replace(raw, probabilities=polarity.softmax(dim=-1), detection=detection.sigmoid())


def _scores(model: ScanOpen, raw: Outcomes) -> dict[str, float]:
    outcomes = _calibrated(model, raw)
    threshold = model.detection_threshold.item()
    scores = outcomes.scores(threshold) | outcomes.calibration_errors(threshold)
    return {name: round(value, 4) for name, value in scores.items()}
