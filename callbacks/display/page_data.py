"""An explanation as the compact JSON that the page's script reads.

Categories are numbers, weights are thousandths, and offsets stay in code points.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from scan_lightning.predictions import Aspect, Explanation, SentenceAttention
from scan_lightning.terminal import printable

from .verdicts import verdict_of


def script_json(value: Any) -> bytes:
    """JSON that can stand inside a script element, which only a `<` could end early."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c").encode()


def encode_review(row: int, explanation: Explanation, numbers: Mapping[str, int], tree_bytes: int | None) -> bytes:
    """Encode one review.

    Args:
        row: Its position in the input, from 1.
        explanation: The review, and what the model made of it.
        numbers: The number that stands for each category.
        tree_bytes: Roughly how much its trees may take, in which case β is kept only for the categories it mentions.
            None keeps everything.
    """
    prediction = explanation.prediction
    sentences = {index: sentence for index, sentence in enumerate(explanation.sentences) if sentence.words}
    if tree_bytes is None:
        trees = [_tree(index, sentence, numbers) for index, sentence in sentences.items()]
    else:
        mentioned = {aspect.category: numbers[aspect.category] for aspect in prediction.aspects}
        trees = []
        for index in sorted(sentences, key=lambda index: _evidence_rank(sentences[index], prediction.aspects)):
            trees.append(_tree(index, sentences[index], mentioned))
            tree_bytes -= len(script_json(trees[-1]))
            if tree_bytes <= 0:
                break
    return script_json(
        {
            "row": row,
            "text": printable(prediction.text),
            "error": printable(prediction.error or ""),
            "aspects": [_aspect(aspect, numbers) for aspect in prediction.aspects],
            "trees": sorted(trees, key=lambda tree: tree["number"]),
            "treesLeftOut": len(sentences) - len(trees),
        }
    )


def _evidence_rank(sentence: SentenceAttention, aspects: list[Aspect]) -> float:
    """0 for a sentence that holds the strongest evidence for some aspect, 1 for the second strongest, and so on."""
    start, end = sentence.words[0][0], sentence.words[-1][1]
    ranks = (rank for aspect in aspects for rank, item in enumerate(aspect.evidence) if start <= item.start < end)
    return min(ranks, default=float("inf"))


def _thousandths(weights: Iterable[float]) -> list[int]:
    return [round(1000 * weight) for weight in weights]


def _aspect(aspect: Aspect, numbers: Mapping[str, int]) -> dict[str, Any]:
    confidence, detection = _thousandths([aspect.confidence, aspect.detection])
    return {
        "category": numbers[aspect.category],
        "verdict": verdict_of(aspect),
        "polarity": aspect.polarity,
        "confidence": confidence,
        "detection": detection,
        "evidence": [[item.start, item.end, item.polarity] for item in aspect.evidence],
    }


def _tree(index: int, sentence: SentenceAttention, numbers: Mapping[str, int]) -> dict[str, Any]:
    # Each distinct α is stored once, since without BERT all categories share theirs. The first is the detection GAT's.
    alphas: list[list[list[int]]] = []

    def store_alpha(alpha: list[list[float]]) -> int:
        # A word's α over itself is always 1, so only the phrases' are kept.
        of_phrases = [_thousandths(weights) for weights in alpha[len(sentence.words) :]]
        if of_phrases not in alphas:
            alphas.append(of_phrases)
        return alphas.index(of_phrases)

    store_alpha(sentence.detection_alpha)
    readings = {}
    for category, number in numbers.items():
        if category not in sentence.beta:
            continue
        reading: dict[str, Any] = {
            "detection": round(1000 * sentence.detection[category]),
            "beta": _thousandths(sentence.beta[category]),
        }
        if category in sentence.polarity:
            reading["polarity"] = sentence.polarity[category]
        if category in sentence.sentiment_alpha:
            reading["alpha"] = store_alpha(sentence.sentiment_alpha[category])
        readings[number] = reading
    return {
        "number": index + 1,
        "words": sentence.words,
        "phrases": sentence.nodes[len(sentence.words) :],
        "alphas": alphas,
        "readings": readings,
    }
