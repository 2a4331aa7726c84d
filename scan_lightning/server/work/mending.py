"""Putting the user's answers in place of the model's, which teaching alone does not always turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...records.labels import POLARITIES
from ...records.predictions import Aspect, Explanation, InputRow, Verdict
from .learning import Results, polarity_of


def explanations(results: Results, with_attention: bool) -> Iterator[tuple[InputRow, Explanation]]:
    rows = results.reviews.rows
    names = dict(zip(results.categories.ids, results.model.answered_categories, strict=True))
    for row, explanation in zip(
        rows, results.texts.explanations(results.model, range(len(rows)), with_attention), strict=True
    ):
        place = results.pool.place_of(row.text) if results.said and not explanation.prediction.error else None
        said = {} if place is None else results.said.get(place, {})
        yield row, as_said(explanation, {names[id_]: verdict for id_, verdict in said.items()})


def as_said(explanation: Explanation, said: Mapping[str, Verdict | None]) -> Explanation:
    if not said:
        return explanation
    found = {aspect.category: aspect for aspect in explanation.prediction.aspects}
    aspects = [
        found[name] if name not in said else _sure(name, verdict, found.get(name))
        for name, verdict in ({name: aspect.verdict for name, aspect in found.items()} | dict(said)).items()
        if verdict
    ]
    return replace(explanation, prediction=replace(explanation.prediction, aspects=aspects))


def _sure(category: str, verdict: Verdict, by_model: Aspect | None) -> Aspect:
    """Where the model missed the category, there is no phrase to show."""
    polarity, is_mixed = polarity_of(verdict), verdict == "mixed"
    evidence = [
        item if is_mixed else replace(item, polarity=polarity) for item in (by_model.evidence if by_model else [])
    ]
    probabilities = {name: float(name == polarity) for name in POLARITIES}
    score = 0.0 if is_mixed else probabilities["positive"] - probabilities["negative"]
    return Aspect(category, polarity, 1.0, 1.0, probabilities, is_mixed, evidence, score)
