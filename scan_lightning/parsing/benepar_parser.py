"""Constituency trees from a benepar model."""

import warnings
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import UserError
from ..records.predictions import Span
from ..utils.files import digest, fingerprint
from ..utils.terminal import say
from .base import Parser, Sentence
from .benepar_files import WEIGHT_FILES, find_benepar

PAPER_PARSER = "benepar_en3"
_MODEL_SUFFIXES = {".bin", ".safetensors", ".json", ".model", ".txt"}
_MAX_PIECES = 500
_PIECES_PER_BATCH = 1000
_PLACEHOLDER = "*"


class BeneparParser(Parser):
    """Parses every sentence, whatever is in it, and returns spans, so benepar's escaped leaves are never seen."""

    def __init__(self, name: str, device: str = "cpu") -> None:
        self.name = name
        self.device = device

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        """Another process loads the network for itself."""
        return BeneparParser, (self.name, self.device)

    @cached_property
    def folder(self) -> Path:
        folder = find_benepar(self.name)
        if folder is None:
            remedy = (
                f"Download it with `prepare --data.parser {PAPER_PARSER}`"
                if self.name == PAPER_PARSER
                else f"Use `clauses` or `{PAPER_PARSER}`, install the model with benepar.download"
            )
            raise UserError(
                f"There is no parser {self.name!r}. {remedy}, or give --data.parser its folder or a file of trees."
            )
        if not (folder / "config.json").is_file() or not any((folder / name).is_file() for name in WEIGHT_FILES):
            raise UserError(f"{folder} is not a benepar model: --data.parser needs config.json and {WEIGHT_FILES[1]}.")
        return folder

    @cached_property
    def identity(self) -> str:
        # The paper's parser is pinned by its checksum, so cached trees serve even where it is not installed.
        if self.name == PAPER_PARSER:
            return PAPER_PARSER
        files = sorted(path for path in self.folder.iterdir() if path.suffix in _MODEL_SUFFIXES)
        return "benepar-" + digest([fingerprint(path) for path in files])

    @cached_property
    def model(self) -> Any:
        folder = self.folder
        import torch

        from ..networks.benepar_compat import load_chart_parser

        # Building a network draws random numbers, and a cold cache must not change a seeded run.
        with torch.random.fork_rng(devices=[]):
            model = load_chart_parser(folder)
        try:
            return model.to(self.device)
        except (RuntimeError, AssertionError) as error:
            raise UserError(f"Cannot parse on {self.device!r} ({error}). Change --data.parser_device.") from error

    def find_phrases(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        if not sentences:
            return []
        import torch

        # benepar decodes by back-propagation, which Lightning's inference mode would forbid.
        with (
            torch.inference_mode(False),
            torch.autocast(self.model.device.type, enabled=False),
            warnings.catch_warnings(),
        ):
            warnings.filterwarnings("ignore", message=".*arg_constraints")
            parts = [
                (index, first, part)
                for index, sentence in enumerate(sentences)
                for first, part in self._parts_that_fit(self._legible(sentence))
            ]
            parsed = self._parse_each([part for _, _, part in parts])
        phrases: list[list[Span]] = [[] for _ in sentences]
        for (index, first, _), spans in zip(parts, parsed, strict=True):
            phrases[index].extend((first + start, first + end) for start, end in spans)
        return phrases

    def _legible(self, sentence: Sentence) -> Sentence:
        """Stand in for words that the tokenizer would delete: benepar needs a piece for each."""
        normalizer = self.model.retokenizer.tokenizer.backend_tokenizer.normalizer
        clean = normalizer.normalize_str if normalizer else str
        words = [word if clean(word).strip() else _PLACEHOLDER for word in sentence.words]
        return Sentence(words, sentence.space_after)

    def _parts_that_fit(self, sentence: Sentence, first: int = 0) -> list[tuple[int, Sentence]]:
        """Halve a sentence until each part fits the encoder. Each part comes with its first word's position."""
        words, space_after = sentence.words, sentence.space_after
        if len(words) < 2:
            return []
        text = "".join(word + " " * space for word, space in zip(words, space_after, strict=True))
        if len(self.model.retokenizer.tokenizer.backend_tokenizer.encode(text)) <= _MAX_PIECES:
            return [(first, sentence)]
        middle = len(words) // 2
        left, right = Sentence(words[:middle], space_after[:middle]), Sentence(words[middle:], space_after[middle:])
        return self._parts_that_fit(left, first) + self._parts_that_fit(right, first + middle)

    def _parse_each(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        from benepar import InputSentence

        inputs = [InputSentence(words=one.words, space_after=one.space_after) for one in sentences]
        try:
            charts = self.model.parse(inputs, return_compressed=True, subbatch_max_tokens=_PIECES_PER_BATCH)
        except (StopIteration, AssertionError, ValueError, IndexError):
            if len(sentences) > 1:
                return [self._parse_each([sentence])[0] for sentence in sentences]
            say(f"benepar could not parse {' '.join(sentences[0].words)[:60]!r}: it has no inner phrases.", "yellow")
            return [[]]
        return [list(zip(chart.starts.tolist(), chart.ends.tolist(), strict=True)) for chart in charts]

    def save(self, folder: Path) -> None:
        from ..networks.benepar_compat import save_chart_parser

        save_chart_parser(self.model, folder)
