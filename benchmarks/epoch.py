"""An epoch of `fit --config scan.yaml` on MAMS, with its validation, checkpoints and logs, against its bare steps."""

import tempfile
import time
from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer

import lightning_cli
from scan_lightning.models import Scan

from .common import argument_parser, data_arguments, mams, model_stepper


class Stopwatch(Callback):
    """Repeats each step, bare, on a twin of the model, so that both meet the same load on the machine."""

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        twin = Scan()
        twin.build(trainer.datamodule)
        self.step = model_stepper(twin)
        self.starts: list[float] = []
        self.bare: list[float] = []

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.starts.append(time.perf_counter())
        self.bare.append(0)

    def on_train_batch_end(
        self, trainer: Trainer, model: LightningModule, outputs: Any, batch: Any, index: int
    ) -> None:
        start = time.perf_counter()
        self.step(batch)
        self.bare[-1] += time.perf_counter() - start

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        ends = [*self.starts[1:], time.perf_counter()]
        whole = [end - start - bare for start, end, bare in zip(self.starts, ends, self.bare, strict=True)]
        for epoch, (ours, bare) in enumerate(zip(whole, self.bare, strict=True), start=1):
            print(f"epoch {epoch}: {ours:.1f} s, bare steps {bare:.1f} s, {ours / bare - 1:+.1%}")
        print(f"all epochs: {sum(whole) / sum(self.bare) - 1:+.1%}")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--epochs", type=int, default=4, help="Epochs to time.")
    options = parser.parse_args()
    mams(options).prepare_data()
    with tempfile.TemporaryDirectory() as root:
        trainer = [f"--trainer.max_epochs={options.epochs}", f"--trainer.default_root_dir={root}"]
        trainer += ["--trainer.accelerator=cpu", "--trainer.callbacks+=benchmarks.epoch.Stopwatch"]
        lightning_cli.main(["fit", "--config=scan.yaml", "--data.dataset=mams", *data_arguments(options), *trainer])


if __name__ == "__main__":
    main()
