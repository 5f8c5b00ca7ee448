"""The example files that players and teachers can try."""

from pathlib import Path

from tasksorter.language import message, tr
from tasksorter.paths import RESOURCES

EXAMPLES = RESOURCES / "examples"
# Translators: the name of your language's file in resources/examples, if it has one.
EXAMPLE_LIST = EXAMPLES / message("my-week.md")
# Translators: the name of your language's file in resources/examples, if it has one.
EXAMPLE_PACK = EXAMPLES / message("school-trip.csv")
# Translators: the name of your language's file in resources/examples, if it has one.
EXAMPLE_SCHEDULE = EXAMPLES / message("garden-studio.csv")
EXAMPLE_WORKBOOK = EXAMPLES / "house-jobs.xlsx"


def in_language(example: Path) -> Path:
    """The example in the language in use, or else in English."""
    translated = EXAMPLES / tr(example.name)
    return translated if translated.is_file() else example
