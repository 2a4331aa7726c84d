"""From raw text to trees."""

from pathlib import Path

from ..errors import UserError
from ..storage import PARSER_FOLDER, StoredModel
from .base import Parser
from .benepar_parser import BeneparParser
from .bracketed import BracketedTrees
from .clauses import ClauseParser
from .flat import FlatParser

__all__ = ["BeneparParser", "ClauseParser", "FlatParser", "Parser", "parser_named", "stored_parser"]


def parser_named(name: str, device: str = "cpu") -> Parser:
    """The parser that `--data.parser` means. Nothing heavy is loaded until there is a text to parse."""
    built_in = {ClauseParser.name: ClauseParser, FlatParser.name: FlatParser}
    if name in built_in:
        return built_in[name]()
    return BracketedTrees(name) if Path(name).expanduser().is_file() else BeneparParser(name, device)


def stored_parser(stored: StoredModel, name: str | None = None, device: str = "cpu") -> Parser:
    """The one that a model was trained with, unless another is named."""
    parser = parser_named(name or stored.parser_name, device)
    parser.by_language = stored.parses_by_language
    is_chosen_or_bundled = name or (stored.path / PARSER_FOLDER).is_dir()
    if not is_chosen_or_bundled and parser.identity != stored.description["parser"].get("identity"):
        raise UserError(
            f"The parser {parser.name} has changed since {stored.path} was trained. Give the original, or confirm "
            "this one, with --data.parser."
        )
    return parser
