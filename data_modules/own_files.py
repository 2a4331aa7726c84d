"""A corpus from the user's own files, and fitting any texts to a model's categories."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from scan_lightning.errors import UserError
from scan_lightning.labels import POLARITIES, LabelledText

from .corpus import Corpus, sentence_key, split_off
from .readers import ReadOptions, read_labelled
from .readers.names import fold


def read_splits(files: Mapping[str, str], options: ReadOptions) -> Corpus:
    """Read a file for each split named."""
    read = {split: read_labelled(Path(file), options) for split, file in files.items()}
    return Corpus(
        {split: file.texts for split, file in read.items()},
        [f"{Path(files[split]).name}: {note}" for split, file in read.items() for note in file.notes],
    )


def fill_splits(corpus: Corpus, share: float, seed: int) -> Corpus:
    """Split a missing test or dev set off the training texts, each as `share` of them."""
    splits, notes = dict(corpus.splits), list(corpus.notes)
    count = max(round(share * len(splits["train"])), 1)
    for split in ("test", "val"):
        if split not in splits:
            splits["train"], splits[split] = split_off(splits["train"], count, seed)
            if not any(text.labels for text in splits[split]):
                raise UserError(
                    f"--data.train_file has too few labelled texts to spare a {split} set and keep an example of every "
                    f"category. Add more, or give --data.{split}_file."
                )
            notes.append(f"Split off {len(splits[split])} texts as the {split} set, with --data.split_seed {seed}.")
    splits = {split: splits[split] for split in ("train", "val", "test")}
    return Corpus(splits, notes + _cautions(splits))


def _cautions(splits: Mapping[str, list[LabelledText]]) -> list[str]:
    trained_texts = {sentence_key(text.text) for text in splits["train"]}
    trained_polarities = {polarity for text in splits["train"] for polarity in text.labels.values()}
    notes = []
    for split in ("val", "test"):
        if repeated := sum(sentence_key(text.text) in trained_texts for text in splits[split]):
            notes.append(f"{repeated} {split} texts are also training texts, which flatters the {split} scores.")
    for polarity in POLARITIES:
        if polarity not in trained_polarities:
            notes.append(f"No training label is {polarity}, so the model cannot learn that answer.")
    return notes


def with_categories(
    texts: Sequence[LabelledText], categories: Sequence[str], drop_unknown: bool, origin: str
) -> tuple[list[LabelledText], list[str]]:
    """Respell labels as `categories` spells them, and refuse or drop the others. Returns the texts, and notes."""
    spelling = {fold(category): category for category in categories}
    unknown = Counter(name for text in texts for name in text.labels if fold(name) not in spelling)
    summary = f"{unknown.total()} labels of categories that the model is not trained on ({', '.join(sorted(unknown))})"
    if unknown and not drop_unknown:
        raise UserError(
            f"{origin} has {summary}. The model's categories are: {', '.join(categories)}.\n"
            "Train on data that has them, or leave those labels out with --data.unknown_categories drop."
        )
    respelled = [
        LabelledText(
            text.text, {spelling[fold(name)]: text.labels[name] for name in text.labels if name not in unknown}
        )
        for text in texts
    ]
    if not any(text.labels for text in respelled):
        raise UserError(f"{origin} has no label of the model's categories: {', '.join(categories)}.")
    return respelled, [f"{origin}: dropped {summary}."] if unknown else []
