"""The options that `predict`, `explain` and `suggest` share."""

from typing import Any, Literal

from ..analysis.periods import Period
from ..inference.loading import EXACT, Precision
from ..reading.category_sets import shipped_sets
from ..reading.options import ReadOptions
from ..reading.tables.dates import DateOrder
from ..storage import STARTER
from ..utils.arguments import add_module_option
from ..utils.parser import ShortParser

LABEL_OPTIONS = {"category_column", "polarity_column", "label_columns", "polarity_codes", "keep_unlabelled"}
# Lightning's short forms.
_PRECISIONS = {"32": "32-true", "64": "64-true", "16": "16-mixed", "bf16": "bf16-mixed"}


def prediction_parser(command: str, summary: str, with_summary: bool = True) -> ShortParser:
    parser = ShortParser(prog=f"scan-lightning {command}", description=summary)
    add = parser.add_argument
    add("-c", "--config", action="config", help="A YAML file of these options.")
    add("--ckpt_path", type=str, default=STARTER, help="A checkpoint or an exported folder, in place of the starter.")
    add_module_option(parser)
    add("--detect", type=str, nargs="+", help="The categories to look for, in your own words.")
    add(
        "--category_set",
        type=str,
        help=f"The same from a YAML file, which can give other words for each, or one of: {', '.join(shipped_sets())}.",
    )
    add(
        "--checked",
        type=str,
        nargs="+",
        help="Files from `suggest` that have been corrected. The model learns from them, and "
        + ("they correct the counts." if with_summary else "the draw goes on from them."),
    )
    if with_summary:
        _add_summary_options(parser)
    add(
        "--data.predict_file",
        type=str | list[str] | None,
        help="The texts: a table, a workbook, JSON, or a text on each line. Several files are read as one.",
    )
    parser.add_class_arguments(ReadOptions, "data", skip=set(LABEL_OPTIONS))
    _add_machine_options(parser.add_argument_group("How the model runs"))
    return parser


def _add_summary_options(parser: ShortParser) -> None:
    add = parser.add_argument
    add(
        "--categories",
        type=str,
        nargs="+",
        help="Give the polarity of these categories, mentioned or not, in place of those that are detected.",
    )
    add("--group_by", type=str, nargs="+", help="Break the results down by each of these columns, such as the branch.")
    add("--date_column", type=str, help="Break the results down by period, from this column's dates.")
    add("--date_order", type=DateOrder, help="How to read 01/02/25, where the other dates do not tell.")
    add("--period", type=Period, help="Count by this, in place of the period that suits the dates.")
    add("--rating_column", type=str, help="Say what each kind of complaint takes off this column's ratings.")
    add("--summary", type=str, help="Also write the counts, findings and costs to this JSON file.")


def _add_machine_options(group: Any) -> None:
    """The `--trainer` ones have the names that they have in `fit`."""
    add = group.add_argument
    add(
        "--int8",
        type=bool | None,
        help="Run the encoder in 8-bit integers: faster on a CPU, and less exact. By default only the starter does.",
    )
    add("--data.parser", type=str | None, help="`clauses`, or a benepar model, in place of the model's own parser.")
    add("--data.parser_device", type=str, default="cpu", help="Where benepar runs, such as `cuda`.")
    add(
        "--trainer.accelerator",
        type=Literal["auto", "cpu", "gpu", "cuda", "mps"],
        default="auto",
        help="Where the network runs. With `auto`, a model that needs torch takes a GPU if there is one.",
    )
    add(
        "--trainer.devices",
        type=int | list[int] | str | None,
        help="How many GPUs, or which. A CPU uses all its cores.",
    )
    add(
        "--trainer.precision",
        type=Precision | Literal[16, 32, 64, "16", "32", "64", "bf16"],
        default=EXACT,
        help="The arithmetic, by Lightning's name for it. Any but the default needs torch.",
    )
    add("--trainer.enable_progress_bar", type=bool, default=True, help="Show a progress bar on a terminal.")


def full_precision_name(given: str | int) -> Any:
    return _PRECISIONS.get(str(given), given)
