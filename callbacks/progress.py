"""Lightning's rich progress bar, kept out of the way of results."""

from pytorch_lightning import LightningModule, Trainer
from pytorch_lightning.callbacks import ProgressBar, RichProgressBar

from scan_lightning.utils.terminal import messages


class TerminalProgress(RichProgressBar):
    """Draws only on a terminal, and stops before the scores are printed. It must come before their callback."""

    kind = ProgressBar

    def __init__(self) -> None:
        super().__init__(refresh_rate=4 if messages.is_terminal else 0, console_kwargs={"stderr": True})

    def on_train_epoch_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        super().on_train_epoch_start(trainer, pl_module)
        if self.progress and self.train_progress_bar_id is not None:
            self.progress.update(self.train_progress_bar_id, description=f"Epoch {trainer.current_epoch + 1:>3}")

    def get_metrics(self, trainer: Trainer, pl_module: LightningModule) -> dict:
        return {}

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        super().on_validation_end(trainer, pl_module)
        if trainer.state.fn == "validate":
            self.teardown(trainer, pl_module, "validate")

    def on_test_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.teardown(trainer, pl_module, "test")
