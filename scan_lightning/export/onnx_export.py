"""A model as a folder that needs only onnxruntime, tokenizers and numpy."""

from pathlib import Path

import torch

from ..errors import UserError
from ..inference.graphs import quantise_products
from ..models import ScanOne, ScanOpen, model_from
from ..networks.tracing import graph_of
from ..parsing import ClauseParser, stored_parser
from ..parsing.pieces import tokenizer_from_json
from ..records.categories import Worded
from ..records.labels import POLARITIES
from ..storage import StoredModel
from ..utils.files import write_json, write_text
from ..utils.terminal import say
from .folder import CARD_FILE, GRAPH_FILE, LABELS_FILE, TOKENIZER_FILE, replacing_folder, training_facts
from .model_card import markdown_text
from .standalone import OUTPUTS, Standalone

FORMAT_VERSION = 1
_OPSET = 20
_CARD = """# {name}, for ONNX Runtime

It says which of these categories a sentence mentions, and how it feels about each: {categories}.
It needs only `pip install onnxruntime tokenizers numpy`. In this folder:

```python
import json, os
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np, onnxruntime, tokenizers

labels = json.load(open("labels.json", encoding="utf-8"))
tokenizer = tokenizers.Tokenizer.from_file("tokenizer.json")
tokenizer.encode_special_tokens = True
session = onnxruntime.InferenceSession("model.onnx")

def analyse(sentence):
    pieces = tokenizer.encode(sentence, add_special_tokens=False)
    if not 0 < len(pieces) <= labels["max_pieces"]:
        raise ValueError("The sentence is empty or too long.")
    inputs = dict(ids=np.array(pieces.ids), words=np.array(pieces.word_ids))
    detection, probabilities, weights = session.run(None, inputs)
    for category in np.flatnonzero(detection > labels["threshold"]):
        word = sentence[slice(*pieces.word_to_chars(weights[category].argmax()))]
        yield labels["categories"][category], labels["polarities"][probabilities[category].argmax()], word

print(list(analyse("Great food but the service was dreadful!")))
```

| Output | Shape | Holds |
| --- | --- | --- |
| `detection` | categories | The probability that each is mentioned |
| `probabilities` | categories, polarities | Of positive, negative and neutral |
| `word_weights` | categories, pieces | At each word's number, the attention on it as {role} |

Give it one sentence at a time. It cuts words as its tokenizer does, so a few answers differ from those of
SCAN Lightning, which also splits reviews and quotes whole phrases. Its products are in {arithmetic}. The terms of its
training data ({data}) and of its encoder still apply.
"""


def export_onnx(stored: StoredModel, folder: Path, parser_name: str | None, sought: Worded, int8: bool) -> None:
    """`sought` has the categories to look for, if not the model's own."""
    model, parser, trained = model_from(stored), stored_parser(stored, parser_name), training_facts(stored)
    if not isinstance(model, ScanOne | ScanOpen) or parser.name != ClauseParser.name:
        raise UserError(
            f"--format onnx takes a SCAN-Open or SCAN-One with `clauses` trees, and this is a {type(model).__name__} "
            f"with {Path(parser.name).name}. Leave out --format."
        )
    if sought:
        if isinstance(model, ScanOne):
            raise UserError("A SCAN-One is exported with all of its categories. Leave out --detect and --category_set.")
        model = model.looking_for(stored.as_known(sought))
    if stored.for_other_languages:
        say(f"This is the reader for English. For other languages, export {stored.for_other_languages}.", "yellow")
    spec = model.assets()["encoder"]
    tokenizer = tokenizer_from_json(spec["tokenizer"])
    frame = max(item.before.shape[1] + item.after.shape[1] for item in model.tokenizer.frames)
    labels = {"format_version": FORMAT_VERSION, "categories": model.categories, "polarities": POLARITIES}
    labels |= {"threshold": model.threshold, "max_pieces": spec["max_pieces"] - frame}
    card = _CARD.format(
        name=markdown_text(trained.get("name", type(model).__name__)),
        categories=markdown_text(", ".join(model.categories)),
        role="an opinion" if isinstance(model, ScanOpen) else "what is judged",
        arithmetic="8-bit integers" if int8 else "32-bit floats",
        data=markdown_text(trained.get("dataset", "not recorded")),
    )
    with replacing_folder(folder) as new:
        example = {"ids": torch.arange(5, 12), "words": torch.arange(7)}
        graph = graph_of(Standalone(model, tokenizer), example, free_axes=1, outputs=OUTPUTS, opset=_OPSET)
        if int8:
            quantise_products(graph)
        write_text(new / CARD_FILE, card)
        write_json(new / LABELS_FILE, labels)
        write_text(new / TOKENIZER_FILE, tokenizer.to_str())
        (new / GRAPH_FILE).write_bytes(graph.SerializeToString())
