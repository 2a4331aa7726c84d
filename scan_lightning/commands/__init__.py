"""A module for each command, whose `main` takes its name, summary and arguments, and what the commands share."""

import argparse

from .arguments import MODULE_HELP, MODULE_OPTION


def plain_parser(command: str, summary: str, epilog: str | None = None) -> argparse.ArgumentParser:
    """For a command that can show its help without importing Lightning."""
    return argparse.ArgumentParser(f"scan-lightning {command}", description=summary, epilog=epilog, allow_abbrev=False)


def add_module_option(parser: argparse.ArgumentParser) -> None:
    """It is listed and accepted here, and acted on in `arguments`."""
    parser.add_argument(MODULE_OPTION, help=MODULE_HELP)
