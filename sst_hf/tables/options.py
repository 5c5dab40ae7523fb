"""The choices that settle an ambiguous file."""

from collections.abc import Sequence
from dataclasses import dataclass

from sst_hf.tables.messages import fault, flag, listed

# Values of `participant_column` that name no column
FILE_NAME, ROW_NUMBER, COLUMN_NAME = "file-name", "row-number", "column-name"
STANDARD_ORDER = "standard"
REPEATS = ("first", "last", "separate", "people")
SKIP, ZERO = "skip", "zero"


@dataclass(frozen=True)
class ReadOptions:
    """Each field is the command-line option of the same name. Several columns are written with commas between."""

    sheet: str | None = None
    participant_column: str | None = None
    item_column: str | None = None
    response_column: str | None = None
    score_column: str | None = None
    question_columns: str | None = None  # a wide table's answers: names, or FIRST:LAST
    item_order: str | None = None  # what numbered questions stand for: "standard", or the items with commas between
    repeats: str | None = None  # one of REPEATS
    unknown_items: str | None = None  # "skip"
    keep: Sequence[str] = ()
    session_column: str | None = None
    group_column: str | None = None
    session: str | None = None  # a name for all rows
    group: str | None = None
    blanks: str | None = None  # "zero"
    trust_reading: bool = False  # insist on a reading that the answers contradict

    def __post_init__(self) -> None:
        object.__setattr__(self, "keep", (self.keep,) if isinstance(self.keep, str) else tuple(self.keep))
        for option, choices in (("repeats", REPEATS), ("unknown_items", (SKIP,)), ("blanks", (ZERO,))):
            if getattr(self, option) not in (None, *choices):
                raise fault("option.value", flag=flag(option), choices=listed(choices), value=getattr(self, option))


DEFAULTS = ReadOptions()
