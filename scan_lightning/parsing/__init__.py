"""From raw text to trees."""

from .base import Parser
from .benepar_parser import BeneparParser
from .clauses import ClauseParser

__all__ = ["BeneparParser", "ClauseParser", "Parser", "parser_named"]


def parser_named(name: str, device: str = "cpu") -> Parser:
    """The parser that `--data.parser` means. Nothing heavy is loaded until there is a text to parse."""
    return ClauseParser() if name == ClauseParser.name else BeneparParser(name, device)
