"""Made-up predictions and explanations."""

import re
from dataclasses import replace

from scan_lightning.records.labels import POLARITIES
from scan_lightning.records.predictions import Aspect, Evidence, Explanation, Prediction, Quote, SentenceAttention

CATEGORIES = ["food", "service", "price"]
MARKUP = '</script><img src=x onerror="document.title=1"><!-- [bold red]{{ 7 * 7 }} :smile: \x1b[2J'


def evidence(text, phrase, polarity, weight=0.7):
    start = text.index(phrase)
    return Evidence(phrase, start, start + len(phrase), weight, polarity)


def aspect(category, polarity, *phrases, confidence=0.9, detection=0.99):
    probabilities = {name: confidence if name == polarity else (1 - confidence) / 2 for name in POLARITIES}
    mixed = {"positive", "negative"} <= {phrase.polarity for phrase in phrases}
    score = round(probabilities["positive"] - probabilities["negative"], 4)
    return Aspect(category, polarity, confidence, detection, probabilities, mixed, list(phrases), score)


def peaked(length, peak, weight):
    if length == 1:
        return [1.0]
    return [weight if index == peak else (1 - weight) / (length - 1) for index in range(length)]


def sentence(text, offset, phrases, opinions, categories):
    """`opinions` maps a category to its polarity and its node. Detection favours last words, and sentiment first."""
    words = [(offset + match.start(), offset + match.end()) for match in re.finditer(r"\w+|\S", text)]
    nodes = [(index, index + 1) for index in range(len(words))] + list(phrases)
    peaks = {category: nodes.index(node) for category, (_, node) in opinions.items()}
    return SentenceAttention(
        words=words,
        nodes=nodes,
        detection={category: 0.99 if category in opinions else 0.02 for category in categories},
        polarity={category: polarity for category, (polarity, _) in opinions.items()},
        beta={category: peaked(len(nodes), peaks.get(category, 0), 0.7) for category in categories},
        detection_alpha=[peaked(end - start, end - start - 1, 0.8) for start, end in nodes],
        sentiment_alpha={category: [peaked(end - start, 0, 0.9) for start, end in nodes] for category in opinions},
    )


def explanation(*parts, categories=CATEGORIES, confidence=0.9):
    """A review from a (text, phrases, opinions) for each sentence."""
    text, sentences, found = "", [], {}
    for part, phrases, opinions in parts:
        text += " " if text else ""
        sentences.append(sentence(part, len(text), phrases, opinions, categories))
        text += part
        for category, (polarity, (first, last)) in opinions.items():
            start, end = sentences[-1].words[first][0], sentences[-1].words[last - 1][1]
            found.setdefault(category, []).append(Evidence(text[start:end], start, end, 0.7, polarity))
    aspects = [aspect(name, items[0].polarity, *items, confidence=confidence) for name, items in found.items()]
    return Explanation(Prediction(text, aspects), sentences)


def figure_three(confidence=0.9):
    opinions = {"food": ("positive", (0, 2)), "service": ("negative", (3, 7))}
    phrases = [(0, 8), (0, 2), (3, 7), (3, 5), (5, 7)]
    return explanation(("Great food but the service was dreadful!", phrases, opinions), confidence=confidence)


def mixed_review():
    return explanation(
        ("We came on Friday.", [(0, 5), (2, 4)], {}),
        ("😍😍 Lovely soup.", [(0, 5), (2, 4)], {"food": ("positive", (2, 4))}),
        ("Then cold fish.", [(0, 4), (1, 3)], {"food": ("negative", (1, 3))}),
    )


def long_sentence(words=200):
    """A sentence whose tree branches to the right all the way, which is as deep as trees get."""
    phrases = [(start, words) for start in range(0, words - 1, 2)]
    text = " ".join(f"word{index}" for index in range(words))
    return text, phrases, {"service": ("negative", phrases[-2])}


def failure(text="", error="The text is empty."):
    return Explanation(Prediction(text, error=error), [])


def no_mention():
    return explanation(("We came on Friday.", [(0, 5), (2, 4)], {}))


def with_roles():
    """As from SCAN-Open: a target and an opinion, and no α for detection."""
    plain = explanation(("So rude staff", [(0, 3), (1, 3)], {"service": ("negative", (1, 3))}))
    (found,), (attention,) = plain.prediction.aspects, plain.sentences
    quoted = replace(found.evidence[0], target=Quote("staff", 8, 13), opinion=Quote("rude", 3, 7))
    prediction = replace(plain.prediction, aspects=[replace(found, evidence=[quoted])])
    return Explanation(prediction, [replace(attention, detection_alpha=even_alpha(attention))])


def even_alpha(attention):
    return [[1 / (end - start)] * (end - start) for start, end in attention.nodes]
