"""SCAN on MAMS with and without our two departures from the authors' code: length buckets and starting weights."""

import multiprocessing
import statistics
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.stats import ttest_ind, ttest_rel
from torch import nn

import lightning_cli
from data_modules import sampling
from scan_lightning.models import Scan
from scan_lightning.models.base import TrainingData
from scan_lightning.runs import finished_runs

from .common import argument_parser, data_arguments

# Whether each variant keeps the buckets, and our starting weights.
VARIANTS = {
    "shipped": (True, True),
    "no_buckets": (False, True),
    "torch_weights": (True, False),
    "neither": (False, False),
}
_initialise = Scan.initialise


def _initialise_as_torch_does(model: Scan, data: TrainingData) -> None:
    _initialise(model, data)
    for layer in model.modules():
        if isinstance(layer, nn.LSTM | nn.Linear):
            layer.reset_parameters()


def fit(args: list[str], variant: str, seed: int) -> None:
    buckets, our_weights = VARIANTS[variant]
    with ExitStack() as changes:
        if not buckets:
            changes.enter_context(patch.object(sampling, "_BATCHES_PER_POOL", 1))
        if not our_weights:
            changes.enter_context(patch.object(Scan, "initialise", _initialise_as_torch_does))
        lightning_cli.main(["fit", *args, f"--name={variant}", f"--seed_everything={seed}"])


def main_effect(scores: dict[str, list[float]], choice: int) -> str:
    """What undoing one choice adds, with and without the other. It uses every run, so it is surer than any one lead."""
    undone, kept = (
        np.mean([scores[variant] for variant, keeps in VARIANTS.items() if keeps[choice] == is_kept], axis=0)
        for is_kept in (False, True)
    )
    return _lead(*ttest_rel(undone, kept).confidence_interval())


def _lead(low: float, high: float) -> str:
    return f"{(low + high) / 2:+.1f} [{low:+.1f}, {high:+.1f}]"


def summarise(folder: Path, seeds: int) -> None:
    by_seed = {variant: {run.seed: run for run in finished_runs(folder / variant)} for variant in VARIANTS}
    runs = {variant: [own[seed] for seed in range(seeds)] for variant, own in by_seed.items()}
    for metric in ("val/accuracy", "test/accuracy"):
        scores = {variant: [100 * run.metrics[metric] for run in own] for variant, own in runs.items()}
        for variant, own in scores.items():
            line = f"{metric:14} {variant:14} {statistics.fmean(own):.1f} ± {statistics.stdev(own):.1f} (n={len(own)})"
            if variant != "shipped":
                line += "  " + _lead(*ttest_ind(own, scores["shipped"], equal_var=False).confidence_interval())
            print(line)
        for choice, name in enumerate(("the buckets", "our starting weights")):
            print(f"{metric:14} undoing {name}: {main_effect(scores, choice)}")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--folder", type=Path, required=True, help="Where the runs go. Finished ones are kept.")
    parser.add_argument("--seeds", type=int, default=20, help="Runs of each variant.")
    parser.add_argument("--jobs", type=int, default=1, help="Runs at once.")
    options = parser.parse_args()
    if options.seeds < 2:
        parser.error("--seeds must be at least 2, since one run has no spread.")
    args = ["--config=scan.yaml", "--data.dataset=mams", *data_arguments(options), "--skip_finished=true"]
    # The vectors are frozen, so words that the data lacks change nothing but the size of the checkpoints.
    args += ["--data.general_words=0", "--trainer.logger=false", "--trainer.enable_progress_bar=false"]
    runs = [(variant, seed) for seed in range(options.seeds) for variant in VARIANTS]
    with ProcessPoolExecutor(options.jobs, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(partial(fit, [*args, f"--trainer.default_root_dir={options.folder}"]), *zip(*runs, strict=True)))
    summarise(options.folder, options.seeds)


if __name__ == "__main__":
    main()
