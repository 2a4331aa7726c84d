"""How predictions are shown: in the terminal, in files of rows, in a workbook, and as an HTML page."""

from .console import render_prediction
from .output_file import prediction_file, spreadsheet_cell
from .page import ExplanationPage
from .summary import PolaritySummary

__all__ = ["ExplanationPage", "PolaritySummary", "prediction_file", "render_prediction", "spreadsheet_cell"]
