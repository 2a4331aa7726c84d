"""Corpus readers, downloads, splits, caches and the LightningDataModule."""
