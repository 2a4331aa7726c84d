"""`prepare`: download, parse and cache a dataset, and print its counts."""

import json

from rich.table import Table

from scan_lightning.terminal import printable, results, say

from .review_data import SPLITS, ReviewData


def prepare_dataset(data: ReviewData, as_json: bool, with_vectors: bool) -> None:
    say(f"dataset: {data.title} | parser: {data.parser.name} | vectors: {data.vectors}", "bold")
    corpus = data.select(SPLITS, data.categories)
    for note in corpus.notes:
        say(note)
    data.prepare_data()
    if with_vectors:
        data.word_vectors()
    counts = corpus.counts()
    if as_json:
        print(json.dumps(counts))
        return
    table = Table("split")
    for name in counts["splits"]["train"]:
        table.add_column(name, justify="right")
    for split, figures in counts["splits"].items():
        table.add_row(split, *map(str, figures.values()))
    results.print(table, printable(f"{len(counts['categories'])} categories: {', '.join(counts['categories'])}"))
