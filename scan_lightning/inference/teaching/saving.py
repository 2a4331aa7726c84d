"""A taught model as a folder to keep or share. It holds the weights that it started from, so that it never changes."""

import shutil
from pathlib import Path

from safetensors.numpy import save

from ...errors import UserError
from ...records.lessons import Lessons
from ...storage import (
    CARD_FILE,
    CHECKSUMS_KEY,
    DESCRIPTION_FILE,
    MULTILINGUAL,
    PARSER_FOLDER,
    WEIGHTS_FILE,
    StoredModel,
    checksums_in,
    read_stored,
)
from ...utils.files import write_json, write_text
from ...utils.folders import replacing_folder
from ...utils.markdown import markdown_text

_CARD = """---
library_name: scan-lightning
pipeline_tag: text-classification
tags: [aspect-based-sentiment-analysis]
---

# A taught SCAN-Open

A SCAN Lightning model. It says which categories a review mentions, how it feels about each, and which phrase says so.

- **Started from:** {start}
- **Labelled texts that it was taught from:** {texts:,}

| Category | Other words | Texts that taught it |
| --- | --- | ---: |
{rows}

## Use

```python
import scan_lightning

model = scan_lightning.load("path/to/this/folder")  # or its name on the Hugging Face hub
print(model.predict(["Your review here."]))
```

`detect=[...]` takes other categories too. {download}Loading it runs no code from it.

It has not been scored: `scan-lightning test` does that, on labelled texts that did not teach it. It is less accurate on
text unlike those that did. The folder holds the categories' names and words, and none of the texts. Its numbers were
fitted to them, and so can show which words went with a category. The terms of the model that it started from, and of
that model's training data and encoder, still apply.
"""


def save_taught(stored: StoredModel, second_lessons: Lessons | None, folder: Path) -> None:
    if stored.lessons is None or not stored.is_export:
        raise UserError("Only a model that `teach` gave can be saved. For any other, use the `export` command.")
    with replacing_folder(folder) as new:
        _write(stored, new)
        second = write_second_reader(stored, new, second_lessons)
        write_text(new / CARD_FILE, _card(stored, [one.lessons for one in (stored, second) if one and one.lessons]))


def write_second_reader(stored: StoredModel, folder: Path, lessons: Lessons | None = None) -> StoredModel | None:
    """Copy a model's reader for other languages, if it has one, into the folder of a model that is made from it."""
    if stored.for_other_languages is None:
        return None
    second = read_stored(stored.for_other_languages)
    second = second.taught(lessons, stored.categories) if lessons else second
    _write(second, folder / MULTILINGUAL)
    return second


def _write(stored: StoredModel, folder: Path) -> None:
    folder.mkdir()
    (folder / WEIGHTS_FILE).write_bytes(save(stored.weights))
    if (stored.path / PARSER_FOLDER).is_dir():
        shutil.copytree(stored.path / PARSER_FOLDER, folder / PARSER_FOLDER)
    description = stored.description | {CHECKSUMS_KEY: checksums_in(folder)}
    if stored.lessons:
        # The scores of the model that it started from are not its own.
        description["trained"] = description.get("trained", {}) | {"scores": {}}
        description.pop("pretraining", None)
    write_json(folder / DESCRIPTION_FILE, description)


def _card(stored: StoredModel, by_reader: list[Lessons]) -> str:
    rows = [
        f"| {markdown_text(name)} | {markdown_text(', '.join(wording.other_words))} "
        f"| {sum(lessons.on(name).texts for lessons in by_reader):,} |"
        for name, wording in stored.categories.items()
    ]
    base = stored.description.get("difference_from")
    return _CARD.format(
        start=markdown_text(stored.description.get("trained", {}).get("name", "a SCAN-Open")),
        texts=sum(lessons.texts for lessons in by_reader),
        rows="\n".join(rows),
        download=f"Its first use fetches the public encoder {markdown_text(base['encoder'])}. " if base else "",
    )
