"""How well discovered categories match a labelled set's hidden ones, beside k-means and BERTopic.

Each method gets the texts and the number of true categories. What it finds is matched with them one to one.
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from scipy.cluster.vq import kmeans2
from scipy.optimize import linear_sum_assignment

import scan_lightning
from data_modules.benchmarks import build_benchmark
from data_modules.open.domains import scored_texts
from data_modules.open.oposum import PRODUCTS, read_oposum
from scan_lightning.inference.discovery.proposing import discover
from scan_lightning.inference.predictor import Predictor
from scan_lightning.inference.teaching.encoded import EncodedTexts
from scan_lightning.records.categories import Worded, Wording

SETS = ("courses", "neighbourhoods", "rest16", "laptops", *PRODUCTS)
_MOST_TEXTS, _RESTARTS = 600, 5


def labelled(name: str, split: str, data_dir: str | None) -> tuple[list[str], list[str], np.ndarray]:
    """The categories, the texts that have any, and which each has."""
    if name in PRODUCTS:
        pairs = read_oposum(name, split, data_dir)[1]
    elif name == "rest16":
        corpus = build_benchmark(name, data_dir)
        pairs = [(text.text, set(text.labels)) for text in corpus.splits["train" if split == "dev" else split]]
    else:
        pairs = [(text.text, set(text.labels)) for text in scored_texts(name, split, data_dir)[1]]
    pairs = [pair for pair in pairs if pair[1]]
    pairs = random.Random(0).sample(pairs, min(len(pairs), _MOST_TEXTS))
    names = sorted(set().union(*(labels for _, labels in pairs)))
    return names, [text for text, _ in pairs], np.array([[name in labels for name in names] for _, labels in pairs])


def f1(found: np.ndarray, true: np.ndarray) -> float:
    """Micro-averaged, over [texts, categories]."""
    return float(2 * (found & true).sum() / (found.sum() + true.sum()))


def matched_f1(found: np.ndarray, true: np.ndarray) -> float:
    """Under the best matching. All of a category that is left without a partner is wrong."""
    shared = found.T.astype(int) @ true
    return float(2 * shared[linear_sum_assignment(shared, maximize=True)].sum() / (found.sum() + true.sum()))


def detected(store: EncodedTexts, model: Predictor, categories: Worded) -> np.ndarray:
    return store.scores(model.looking_for(detect=categories)).verdicts >= 0


def text_vectors(store: EncodedTexts) -> np.ndarray:
    """The mean of each text's words, from the encoder that `discover` has."""
    sums = np.zeros((len(store), store.sentences[0].states.codes.shape[1]))
    for sentence in store.sentences:
        sums[sentence.place] += (sentence.states.codes * sentence.states.scales).sum(axis=0)
    return sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-9)


def k_means(_: Sequence[str], vectors: np.ndarray, count: int) -> np.ndarray:
    runs = [kmeans2(vectors, count, iter=20, minit="++", rng=seed) for seed in range(_RESTARTS)]
    return min(runs, key=lambda run: np.square(vectors - run[0][run[1]]).sum())[1]


def bertopic(texts: Sequence[str], vectors: np.ndarray, count: int) -> np.ndarray:
    """Its defaults with a seed, merged down to `count` topics, and with its outliers given to the nearest."""
    from bertopic import BERTopic
    from umap import UMAP

    reduction = UMAP(n_neighbors=15, n_components=5, min_dist=0.0, metric="cosine", random_state=0)
    model = BERTopic(umap_model=reduction, nr_topics=count + 1)
    topics, _ = model.fit_transform(list(texts), vectors)
    if -1 in topics and max(topics) >= 0:
        topics = model.reduce_outliers(list(texts), topics, strategy="embeddings", embeddings=vectors)
    return np.array(topics)


def scores_on(name: str, model: Predictor, options: argparse.Namespace, row: dict) -> None:
    """Fills in what `row` lacks."""
    peers: dict[str, Callable] = {"k-means": k_means, **({"BERTopic": bertopic} if find_spec("bertopic") else {})}
    if row.keys() >= {"discover", *peers}:
        return
    names, texts, true = labelled(name, options.split, options.data_dir)
    store = EncodedTexts(model, options.folder / "encoded")
    store.add(texts)
    if "discover" not in row:
        found = {one.name: one.wording for one in discover(store, model, len(names))}
        row["true names"] = f1(detected(store, model, dict.fromkeys(names, Wording())), true)
        row |= {"discover": matched_f1(detected(store, model, found), true), "names": list(found)}
    for peer in peers.keys() - row.keys():
        clusters = peers[peer](texts, text_vectors(store), len(names))
        row[peer] = matched_f1(clusters[:, None] == np.unique(clusters), true)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data.data_dir", dest="data_dir", help="As for `fit`.")
    parser.add_argument("--ckpt_path", help="In place of the starter.")
    parser.add_argument("--folder", type=Path, required=True, help="For the results. Repeat the command to resume.")
    parser.add_argument("--split", choices=("dev", "test"), default="test", help="Score on `dev` while tuning.")
    options = parser.parse_args()
    if not find_spec("bertopic"):
        print("BERTopic is not installed, so it is left out. It needs no torch: it is given the vectors.")
    model = scan_lightning.load(options.ckpt_path, int8=True)
    path = options.folder / f"{options.split}-{model.stored.checksum[:12]}.json"
    rows = json.loads(path.read_bytes()) if path.exists() else {}
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in SETS:
        scores_on(name, model, options, rows.setdefault(name, {}))
        path.write_text(json.dumps(rows), encoding="utf-8")
        figures = ", ".join(f"{method} {value:.1%}" for method, value in rows[name].items() if method != "names")
        print(f"{name}: {figures}\n  {', '.join(rows[name]['names'])}", flush=True)
    # The six products count as one set.
    weights = [1 / len(PRODUCTS) if name in PRODUCTS else 1 for name in SETS]
    for method in ("discover", "k-means", "BERTopic"):
        if all(method in rows[name] for name in SETS):
            shares = [rows[name][method] / rows[name]["true names"] for name in SETS]
            print(f"{method}: {np.average(shares, weights=weights):.1%} of the true names' F1")


if __name__ == "__main__":
    main()
