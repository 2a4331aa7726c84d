"""Corpus readers, downloads, splits, caches and the LightningDataModule, `data_modules.review_data.ReviewData`."""

from scan_lightning.moved import keep_old_paths

keep_old_paths(__name__)
