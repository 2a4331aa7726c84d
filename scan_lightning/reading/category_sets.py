"""The categories to look for, each with other words for it and a description."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from ..errors import UserError
from ..records.categories import Worded, Wording
from ..records.limits import MAX_CATEGORY_NAMES
from ..utils.files import shipped_configs

# What a caller may give: one name, several, or names with their other words, or with `words` and a `description`.
_WithWords = Mapping[str, Sequence[str] | str | Mapping[str, Any] | Wording | None]
Categories = str | _WithWords | Iterable[str | _WithWords]
DEFAULT_SET = "general"
_SHAPE = (
    "Give a list of names, or lines such as `waiting time: [wait, queue]` or "
    "`safety: {words: [crime], description: Whether people feel safe}`."
)


def shipped_sets() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped_configs() / "category_sets").glob("*.yaml"))}


def categories_in(category_set: str | Path | None, *named: Categories | None) -> Worded:
    """Those of a set, then those that are named. It is empty if nothing is given."""
    given = [] if category_set is None else [read_category_set(category_set)]
    given += [worded(names) for names in named if names is not None]
    return worded(given) if given else {}


def read_category_set(name: str | Path) -> Worded:
    """A YAML file, or else the shipped set of that name."""
    path = Path(name).expanduser()
    if not path.is_file():
        if str(name) not in shipped_sets():
            raise UserError(f"There is no category set {name}. Give a YAML file, or: {', '.join(shipped_sets())}.")
        path = shipped_sets()[str(name)]
    try:
        # This loader reads every value as text, so that `no`, `on` and `5` stay names.
        written = yaml.load(path.read_bytes(), _NamesLoader)
        if not isinstance(written, list | dict):
            raise UserError(_SHAPE)
        return worded(written)
    except (yaml.YAMLError, OSError, UserError, RecursionError) as error:
        raise UserError(f"Cannot use the category set {path}: {' '.join(str(error).split())}") from error


class _NamesLoader(yaml.BaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            names = [key.value for key, _ in node.value]
            raise UserError(f"{max(names, key=names.count)!r} is listed twice. Join its words in one line.")
        return mapping


def worded(categories: Categories) -> Worded:
    """Each category once, in order, with all that is said of it."""
    found: Worded = {}
    spelling: dict[str, str] = {}
    for entry in [categories] if isinstance(categories, str | Mapping) else categories:
        for name, said in entry.items() if isinstance(entry, Mapping) else [(entry, None)]:
            new = _wording(name, said)
            if not name.strip():
                raise UserError("A category's name is empty.")
            key = spelling.setdefault(name.strip().casefold(), name.strip())
            old = found.get(key, Wording())
            words = tuple(dict.fromkeys(old.other_words + new.other_words))
            found[key] = Wording(words, new.description or old.description)
    if not found:
        raise UserError("Name at least one category.")
    if sum(1 + len(one.other_words) for one in found.values()) > MAX_CATEGORY_NAMES:
        raise UserError(f"There are more than {MAX_CATEGORY_NAMES:,} names of categories. Look for some at a time.")
    return found


def _wording(name: Any, said: Any) -> Wording:
    description = ""
    if isinstance(said, Wording):
        said, description = said.other_words, said.description
    elif isinstance(said, Mapping) and said.keys() <= {"words", "description"}:
        said, description = said.get("words"), said.get("description") or ""
    words = said.split(",") if isinstance(said, str) else list(said) if isinstance(said, Iterable) else [said or ""]
    if isinstance(said, Mapping) or not all(isinstance(text, str) for text in (name, description, *words)):
        raise UserError(f"The category {name!r:.60} is not a name with a list of words or a description. {_SHAPE}")
    return Wording(tuple(word.strip() for word in words if word.strip()), " ".join(description.split()))
