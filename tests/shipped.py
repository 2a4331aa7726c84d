"""The shipped configs, and what makes each of them small."""

import inspect
from dataclasses import dataclass
from pathlib import Path

import yaml

from scan_lightning.models import model_classes

from . import tiny

CLASS_OF = {
    path.name: model_classes()[yaml.safe_load(path.read_bytes())["model"]["class_path"]]
    for path in sorted((tiny.CHECKOUT / "configs").glob("*.yaml"))
}
# A base config differs from its small one in the encoder, so the two are tested with different families.
CONFIGS = list(CLASS_OF)
EXPLAINING = [config for config, model in CLASS_OF.items() if model.explains]
BASELINES = [config for config in CONFIGS if config not in EXPLAINING]


@dataclass(frozen=True)
class Assets:
    reviews: Path
    vectors: Path
    bert: Path
    roberta: Path
    benepar: Path
    first_stage: Path

    def fit_options(self, config, encoder=None):
        """The options that make any shipped config train in a second, offline."""
        options = ["--config", config, "--data.train_file", self.reviews, "--data.vectors", self.vectors]
        options += ["--trainer.max_epochs", 2, "--trainer.accelerator", "cpu"]
        encoder = encoder or (self.roberta if config in ("scan_one.yaml", "scan_open_base.yaml") else self.bert)
        small = {"encoder": encoder, "hidden_size": 16, "filters": 16}
        taken = inspect.signature(CLASS_OF[config]).parameters
        options += [f"--model.{name}={value}" for name, value in small.items() if name in taken]
        return [*options, "--first_stage", self.first_stage] if "scan_checkpoint" in taken else options

    @classmethod
    def in_folder(cls, folder):
        names = ("reviews.jsonl", "vectors.txt", "bert", "roberta", "benepar", "small_scan.yaml")
        return cls(*(folder / name for name in names))

    def write(self):
        tiny.write_jsonl(self.reviews, tiny.SAMPLE[:120])
        tiny.write_vectors(self.vectors)
        tiny.write_bert(self.bert)
        tiny.write_roberta(self.roberta)
        tiny.write_t5_benepar(self.benepar)
        first_stage = yaml.safe_load((tiny.CHECKOUT / "configs/scan.yaml").read_bytes())
        first_stage["model"]["init_args"] = {"hidden_size": 16}
        first_stage["trainer"]["max_epochs"] = 2
        self.first_stage.write_text(yaml.safe_dump(first_stage), encoding="utf-8")
