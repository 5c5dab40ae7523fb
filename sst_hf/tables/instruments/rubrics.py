"""Rubrics: what earns which score on each item."""

from pathlib import Path

import pandas as pd

from sst_hf.columns import RUBRIC
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, Item
from sst_hf.tables.answers.finding import table_with
from sst_hf.tables.answers.scores import parse_score
from sst_hf.tables.formats.grid import Grid, blank
from sst_hf.tables.formats.loading import load_grids
from sst_hf.tables.instruments.naming import item_per_row
from sst_hf.tables.messages import shown
from sst_hf.tables.options import DEFAULTS
from sst_hf.text import MAX_ANSWER_LENGTH

Criterion = tuple[str, Item, str, int]  # where it was written, its item, its text and its score


def criterion(where: str, item: Item | None, text: str, score: str) -> Criterion:
    if item is None:
        raise InputError(f"{where}: this criterion has no item.")
    if not score.strip():
        raise InputError(f"{where}: this criterion has no score.")
    if (points := parse_score(score)) is None:
        raise InputError(f"{where}: the score {shown(score)} is not a whole number.")
    if len(text) > MAX_ANSWER_LENGTH:
        raise InputError(f"{where}: the criterion has {len(text):,} characters. The limit is {MAX_ANSWER_LENGTH:,}.")
    return where, item, text, points


def criteria_in(grid: Grid) -> list[Criterion] | None:
    """A sheet's criteria, or None if it is no rubric. An item or score written once holds for the rows below."""
    table = table_with(grid, "item", "criterion", "score") or table_with(grid, "item", "response", "score")
    if table is None:
        return None
    texts = table[(table.with_role("criterion") or table.with_role("response"))[0]]
    scores = table[table.only(next(iter(table.ranked("score").values())), "score_column")]
    merged_scores = len(scores) and blank(scores).mean() >= 0.5
    criteria, item, score = [], None, ""
    for position, (named, text) in enumerate(zip(item_per_row(table, DEFAULTS), texts, strict=True)):
        score = score if merged_scores and not scores[position].strip() and named in (None, item) else scores[position]
        item = named or item
        if text.strip():
            criteria.append(criterion(str(table.where(position)), item, text, score))
    return criteria


def _criteria_by_column(grid: Grid) -> list[Criterion]:
    """A scoring key with a column for each score, such as `2点` and `1点`, and a criterion on each line of a cell."""
    if (table := table_with(grid, "item")) is None:
        return []
    columns = [column for column, name in enumerate(table.names) if parse_score(name) is not None]
    criteria, item = [], None
    for position, named in enumerate(item_per_row(table, DEFAULTS)):
        item = named or item
        for column in columns:
            for text in filter(str.strip, table[column][position].splitlines()):
                criteria.append(criterion(str(table.where(position)), item, text, table.names[column]))
    return criteria


def read_criteria(path: Path) -> list[Criterion]:
    grids = load_grids(path)
    criteria = [found for grid in grids for found in criteria_in(grid) or []]
    if not (criteria := criteria or [found for grid in grids for found in _criteria_by_column(grid)]):
        raise InputError(f"{path.name} has no criteria. A rubric needs the columns item, criterion and score.")
    return criteria


def rubric_table(criteria: list[Criterion], instrument: Instrument) -> pd.DataFrame:
    """The criteria under the instrument's item IDs, without those on its retired items."""
    rows = []
    known = {item: instrument.match(item.id) for item in {item for _, item, _, _ in criteria}}
    for where, written, text, score in criteria:
        try:
            item = known[written] or instrument.resolve(written.id)
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        if score not in instrument.scale:
            raise InputError(f"{where}: the score {score} is not on the scale {instrument.scale}.")
        if item.id in instrument.by_id:
            rows.append((item.id, text, score))
    return pd.DataFrame(rows, columns=RUBRIC).astype({"item": "str", "criterion": "str", "points": int})
