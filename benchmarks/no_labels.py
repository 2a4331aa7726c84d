"""What `predict` makes of labelled sentences, given only their categories' names, and then their descriptions too."""

import argparse
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import scan_lightning
from data_modules.open.domains import described_categories, scored_texts
from data_modules.open.oposum import PRODUCTS, read_oposum
from data_modules.open.public import SCORED_TRANSLATIONS
from data_modules.review_data import ReviewData
from scan_lightning.inference.predictor import Predictor
from scan_lightning.records.categories import Worded, Wording

# Each text with its categories' polarities, which OpoSum does not give.
Labelled = Sequence[tuple[str, Mapping[str, str | None]]]
_TEN = ("service", "staff", "waiting time", "food", "drinks", "menu", "price", "atmosphere", "location", "overall")


def _sets(split: str, data_dir: str | None, translated: bool) -> Iterator[tuple[str, list[tuple[Worded, Labelled]]]]:
    for domain in SCORED_TRANSLATIONS if translated else ("courses", "neighbourhoods"):
        # The translations have no test set here.
        _, texts = scored_texts(domain, "dev" if translated else split, data_dir)
        yield domain, [(described_categories(domain), [(text.text, text.labels) for text in texts])]
    if translated:
        return
    for name in ("rest14", "rest16"):
        # Rest14's published dev sentences have only some of their labels.
        corpus = ReviewData(name, data_dir, "by_sentence" if name == "rest14" else "published").corpus
        labelled = [(text.text, text.labels) for text in corpus.splits["val" if split == "dev" else "test"]]
        yield name, [(dict.fromkeys(corpus.categories, Wording()), labelled)]
    products = (read_oposum(product, split, data_dir) for product in PRODUCTS)
    yield "oposum", [(names, [(text, dict.fromkeys(own)) for text, own in clauses]) for names, clauses in products]


def _counts(model: Predictor, categories: Worded, texts: Labelled) -> Counter[str]:
    counts: Counter[str] = Counter()
    predictions = model.predict([text for text, _ in texts], list(categories), detect=categories)
    for (_, labels), prediction in zip(texts, predictions, strict=True):
        counts["labels"] += len(labels)
        for aspect in prediction.aspects:
            is_right = labels.get(aspect.category) == aspect.polarity
            counts["accurate"] += is_right
            counts["detected"] += aspect.mentioned
            counts["found"] += aspect.mentioned and aspect.category in labels
            counts["right"] += aspect.mentioned and is_right
    return counts


def _scores(model: Predictor, parts: Sequence[tuple[Worded, Labelled]]) -> str:
    counts = sum((_counts(model, *part) for part in parts), Counter[str]())
    mean = (counts["labels"] + counts["detected"]) / 2
    scores = {
        "pair F1": counts["right"] / mean,
        "detection F1": counts["found"] / mean,
        "accuracy": counts["accurate"] / counts["labels"],
    }
    return f"{counts['labels']} labels, " + ", ".join(
        f"{name} {100 * value:.1f}" for name, value in scores.items() if value
    )


def _complaints_about_service(model: Predictor, texts: Labelled, names: Sequence[str]) -> int:
    aspects = (aspect for one in model.predict([text for text, _ in texts], detect=names) for aspect in one.aspects)
    return sum(aspect.category == "service" and aspect.verdict in ("negative", "mixed") for aspect in aspects)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--ckpt_path", help="What `pretrain` wrote, in place of the shipped starter.")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="Use `dev` while tuning.")
    parser.add_argument("--exact", action="store_true", help="Run the encoder in fp32, and not in int8.")
    parser.add_argument("--translated", action="store_true", help="Score M-ABSA's translated courses instead.")
    options = parser.parse_args()
    model = scan_lightning.load(options.ckpt_path, int8=not options.exact)
    for name, parts in _sets(options.split, options.data_dir, options.translated):
        bare = [(dict.fromkeys(categories, Wording()), texts) for categories, texts in parts]
        print(f"{name}, by names: {_scores(model, bare)}", flush=True)
        if bare != parts:
            print(f"{name}, with descriptions: {_scores(model, parts)}", flush=True)
        if name == "rest16":
            alone, among_ten = (_complaints_about_service(model, parts[0][1], names) for names in (_TEN[:1], _TEN))
            print(f"{name}, complaints about service: {alone} asked alone, and {among_ten} among ten names")


if __name__ == "__main__":
    main()
