"""Has a large model label restaurant sentences that are not in its dataset, as a file for a small one to train on."""

import argparse
from pathlib import Path

import scan_lightning
from data_modules.corpus import sentence_key
from data_modules.open.public import read_public
from data_modules.review_data import ReviewData
from scan_lightning.commands.quiet import quieten_libraries
from scan_lightning.records.labels import POLARITIES, LabelledText

from .left_out import write_labelled


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teacher", required=True, help="A checkpoint.")
    parser.add_argument("--data.dataset", dest="dataset", required=True, help="The one that it was trained on.")
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--output", type=Path, required=True, help="A .jsonl file.")
    options = parser.parse_args()
    quieten_libraries()
    own = ReviewData(options.dataset, options.data_dir).corpus.splits
    taken = {sentence_key(item.text) for split in own.values() for item in split}
    others = (ReviewData(name, options.data_dir).corpus.splits["train"] for name in ("mams", "rest14", "rest16"))
    pool = [*read_public("restaurants", "train", options.data_dir), *(item for split in others for item in split)]
    texts = [text for key, text in {sentence_key(item.text): item.text for item in pool}.items() if key not in taken]
    labelled = [
        LabelledText(text, {aspect.category: aspect.polarity for aspect in prediction.aspects})
        for text, prediction in zip(texts, scan_lightning.load(options.teacher, int8=True).predict(texts), strict=True)
    ]
    decided = [item for item in labelled if item.labels and set(item.labels.values()) <= set(POLARITIES)]
    write_labelled(options.output, decided)
    print(f"Wrote {len(decided):,} of {len(texts):,} sentences. The rest got no label, or a mixed one.")


if __name__ == "__main__":
    main()
