"""SCAN-Open."""

import copy
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import torch
from pytorch_lightning.utilities import move_data_to_device
from torch import Tensor

from ..errors import UserError
from ..inference.difference import expand
from ..inference.languages import trained_languages
from ..inference.public_encoder import is_pinned, public_folder
from ..inputs.batches import Output
from ..inputs.encoders import fetch_encoder
from ..inputs.names import ApartTokenizer
from ..inputs.sentences import SentenceFeatures, SentenceInputs, collate_sentences, sentence_features
from ..networks.scan_open import Names
from ..networks.taught import TaughtNetwork
from ..parsing.language import ENGLISH
from ..parsing.pieces import EncoderSpec
from ..reading.category_sets import read_category_set
from ..records.categories import Worded, Wording, as_assets, from_assets, views_of
from ..records.lessons import Lessons, lessons_as_assets, lessons_in
from ..records.readings import Asked
from ..records.trees import Tree
from ..storage import ENCODER_PREFIX, MULTILINGUAL, STARTER, TAUGHT_VERSION, StoredModel, identity_of, read_stored
from ..utils.files import digest
from ..utils.settings import absolute_if_local, require_share, run_seed, without_folders
from .base import TrainingData
from .calibration import Calibration
from .losses import Losses
from .scheduled import ScheduledModel

if TYPE_CHECKING:
    from transformers import PreTrainedModel

_FILE_SETTINGS = ("start_from", "encoder", "category_set")
# In prediction, few enough (sentence, category) pairs in a batch that their features stay small.
_PAIRS_PER_BATCH = 8_000
# Before calibration. In left-out domains this does better than a threshold that is tuned on a few dozen labels.
_USUAL_THRESHOLD_LOGIT = -0.5


class ScanOpen(ScheduledModel):
    """Takes any category names. Each finds its target, and the target the words that judge it.

    Args:
        start_from: The SCAN-Open checkpoint or exported folder to go on from, with any categories. Without this or
            `encoder`, it is the starter model. Texts that are not English train its reader for other languages.
        encoder: Start from this BERT-like model alone: its name on the Hugging Face hub, or its folder.
        category_set: A shipped set or a YAML file, which gives other words and descriptions for the data's categories.
        dropout: Dropout on the words that the heads read.
        detection_weight: Weight of the detection loss, against the polarity loss's 1.
    """

    attention_dropout = False
    least_dev_labels = 100
    network: TaughtNetwork
    calibration: Calibration

    def __init__(
        self,
        start_from: str | None = None,
        encoder: str | None = None,
        category_set: str | None = None,
        epochs: int = 4,
        least_steps: int = 60,
        dropout: float = 0.1,
        detection_weight: float = 4.0,
        learning_rate: float = 1e-4,
        head_learning_rate: float = 3e-4,
        weight_decay: float = 0.01,
    ) -> None:
        super().__init__(learning_rate, weight_decay, (detection_weight, 0.0, 1.0))
        if start_from and encoder:
            raise UserError("Give --model.start_from or --model.encoder, not both.")
        self._plan(epochs, least_steps, head_learning_rate)
        require_share("model", dropout=dropout)
        self.save_hyperparameters()
        self.hparams.update({name: absolute_if_local(self.hparams[name]) for name in _FILE_SETTINGS})
        self.dropout = dropout
        self.calibration = Calibration()
        self.wordings: Worded = {}
        # A stored model may differ in these: in how far its categories compete, and in how it joins their words.
        self.rivalry, self.words_add = 0.0, True
        self._origins: dict[str, str] = {}
        # What `teach` added. Training goes on from there, and leaves these numbers as they are.
        self.lessons: Lessons | None = None

    @property
    def is_fine_tuned(self) -> bool:
        """Otherwise its categories are only a default."""
        return bool(self._origins or self.lessons)

    def run_settings(self) -> dict[str, Any]:
        """What it starts from, and the words for its categories, count by their content."""
        origins = self._origins if self.is_built else self._find_origins()
        return super().run_settings() | {name: origins[name] for name in origins.keys() - {"encoder"}}

    def _find_origins(self) -> dict[str, str]:
        name = Path(self.hparams["start_from"] or STARTER).name
        encoder = self.hparams["encoder"]
        origins = (
            {"encoder": without_folders(encoder)} if encoder else {"start_from": f"{name}@{self._start_identity()}"}
        )
        said = {
            name: [*wording.other_words, *([{"description": wording.description}] if wording.description else [])]
            for name, wording in self._given_words().items()
        }
        return origins | ({"category_set": digest(said)} if said else {})

    def _start_identity(self) -> str:
        """A run is named before its texts have chosen between two readers, so both count."""
        start = self._start()
        own, second = identity_of(start.path), start.for_other_languages
        return digest([own, identity_of(second)]) if second else own

    def _start(self) -> StoredModel:
        stored = read_stored(self.hparams["start_from"] or STARTER)
        if stored.description["class"] != ScanOpen.__name__:
            raise UserError(f"--model.start_from needs a ScanOpen, and {stored.path} holds another model.")
        return stored

    def _given_words(self) -> Worded:
        return read_category_set(self.hparams["category_set"]) if self.hparams["category_set"] else {}

    def initialise(self, data: TrainingData) -> None:
        chosen = {}
        if self.hparams["encoder"]:
            self.encoder_name = self.hparams["encoder"]
            super().initialise(data)
        else:
            start = self._start()
            if start.for_other_languages and {*(self.languages or ())} - {ENGLISH, *(trained_languages(start) or ())}:
                start, chosen = read_stored(start.for_other_languages), {"encoder": MULTILINGUAL}
            with start.naming_in_errors():
                start = _made_whole(start)
                assets = start.description["assets"]
                self.assemble(assets | as_assets({}) if start.has_default_categories else assets)
                self.load_weights(start.weights)
                earlier = trained_languages(start)
                self.languages = earlier and sorted({*earlier, *(self.languages or ())})
            torch.manual_seed(run_seed())
        self._origins, self.rivalry = self._find_origins() | chosen, 0.0
        self.adopt(self.categories)

    def restore(self, stored: StoredModel) -> None:
        with stored.naming_in_errors():
            stored = _made_whole(stored)
        super().restore(stored)

    def describe(self) -> dict[str, Any]:
        return super().describe() | ({"format_version": TAUGHT_VERSION} if self.lessons else {})

    def assets(self) -> dict[str, Any]:
        return super().assets() | self.own_assets()

    def own_assets(self) -> dict[str, Any]:
        """All but the encoder."""
        manner = {"origins": self._origins, "rivalry": self.rivalry, "words_add": self.words_add}
        return as_assets(self.wordings) | manner | lessons_as_assets(self.lessons)

    def assemble(self, assets: dict[str, Any]) -> None:
        self.wordings, self._origins, self.rivalry = from_assets(assets), assets["origins"], assets["rivalry"]
        self.words_add, self.lessons = assets.get("words_add", False), lessons_in(assets)
        super().assemble(assets)

    def _build_on(self, encoder: "PreTrainedModel", spec: EncoderSpec) -> None:
        self.tokenizer = ApartTokenizer(spec)
        self.network = TaughtNetwork(encoder, self.dropout)
        self._look_for({name: self.wordings.get(name, Wording()) for name in self.categories})

    def adopt(self, categories: Sequence[str], with_given_words: bool = True) -> None:
        """Look for a dataset's categories from now on, with any other words that the settings give for them."""
        given = self._given_words() if with_given_words else {}
        own = self.wordings if self.is_fine_tuned else {}
        words = {name.casefold(): others for name, others in (own | given).items()}
        self._look_for({name: words.get(name.casefold(), Wording()) for name in categories})

    def looking_for(self, categories: Mapping[str, Wording]) -> Self:
        """A model with these same weights, for other categories."""
        other = copy.copy(self)
        other._modules = dict(self._modules)
        other._look_for(categories)
        return other

    def taught(self, lessons: Lessons) -> Self:
        """A model with these same weights and categories, and these lessons in place of its own."""
        other = copy.copy(self)
        other.lessons = lessons
        return other.looking_for({name: self.wordings.get(name, Wording()) for name in self.categories})

    def _look_for(self, categories: Mapping[str, Wording]) -> None:
        self.categories = list(categories)
        self.wordings = {name: wording for name, wording in categories.items() if wording}
        self._names = self.tokenizer.names([views_of(*category, self.words_add) for category in categories.items()])
        if self.lessons:
            self.network = self.network.with_terms(self.lessons.terms(self.categories))

    def featurise(self, trees: Sequence[Tree], asked: Sequence[Asked]) -> list[SentenceFeatures]:
        return [sentence_features(self.tokenizer, tree, len(self._names.shares) / _PAIRS_PER_BATCH) for tree in trees]

    @property
    def collate(self) -> Callable[[Sequence[SentenceFeatures]], SentenceInputs]:
        return partial(collate_sentences, self.tokenizer)

    def encode_names(self) -> Names:
        names = move_data_to_device(self._names, self.device)
        groups = [rows._replace(weights=self._in_own_precision(rows.weights)) for rows in names.groups]
        return self.network.encode_names(names._replace(groups=groups))

    def forward(self, inputs: SentenceInputs) -> Output:
        return self.network(inputs, self.encode_names(), self.rivalry)

    def _reader(self) -> Callable[[SentenceInputs], Output]:
        names = self.encode_names()

        def read(inputs: SentenceInputs) -> Output:
            output = self.network(inputs, names, self.rivalry)
            polarity, detection = self.calibration(output.polarity_logits, output.detection_logits)
            return output._replace(polarity_logits=polarity, detection_logits=detection)

        return read

    def _tuned_threshold(self) -> float:
        if self.outcomes.mentioned.sum() >= self.least_dev_labels:
            return super()._tuned_threshold()
        return self.calibration(torch.zeros(1), torch.tensor(_USUAL_THRESHOLD_LOGIT))[1].sigmoid().item()

    def _named(self, losses: Losses) -> dict[str, Tensor]:
        """Its categories cannot detect each other, so there is no iLoss."""
        return {name: loss for name, loss in super()._named(losses).items() if name != "interactive_loss"}


def public_weights(encoder: "PreTrainedModel") -> dict[str, np.ndarray]:
    """An encoder's weights, under the names that they have in a `ScanOpen`."""
    return {ENCODER_PREFIX + name: weight.numpy().copy() for name, weight in encoder.state_dict().items()}


def _made_whole(stored: StoredModel) -> StoredModel:
    """What `pretrain` writes holds only a difference from a public encoder, which is fetched here."""
    base = stored.description.get("difference_from")
    if base is None:
        return stored
    # Given a name, transformers would ask the hub even about what is cached.
    source = str(public_folder(base)) if is_pinned(base) else base["encoder"]
    encoder, spec = fetch_encoder(source, "the Hugging Face cache", attention_dropout=False, revision=base["revision"])
    description = {**stored.description, "assets": stored.description["assets"] | {"encoder": asdict(spec)}}
    return replace(stored, description=description, weights=expand(stored.weights, public_weights(encoder)))
