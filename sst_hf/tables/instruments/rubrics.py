"""Rubrics: what earns which score on each item."""

from pathlib import Path
from typing import NamedTuple

import pandas as pd

from sst_hf.columns import RUBRIC
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, Item
from sst_hf.tables.answers.finding import table_with
from sst_hf.tables.answers.items import not_an_item
from sst_hf.tables.answers.scores import parse_score
from sst_hf.tables.formats.grid import Grid, blank
from sst_hf.tables.formats.loading import load_grids
from sst_hf.tables.instruments.naming import item_per_row
from sst_hf.tables.messages import fault, shown
from sst_hf.tables.options import DEFAULTS
from sst_hf.text import MAX_ANSWER_LENGTH
from sst_hf.wording import Message


class Criterion(NamedTuple):
    where: Message  # it was written
    item: Item
    text: str
    points: int


def criterion(where: Message, item: Item | None, text: str, score: str) -> Criterion:
    """A criterion as it is written, once checked."""
    if item is None or not score.strip():
        raise fault("criterion.no_score" if item else "criterion.no_item", where=where)
    if (points := parse_score(score)) is None:
        raise fault("not_whole", where=where, score=shown(score))
    if len(text) > MAX_ANSWER_LENGTH:
        raise fault("criterion.too_long", where=where, length=len(text), limit=MAX_ANSWER_LENGTH)
    return Criterion(where, item, text, points)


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
            criteria.append(criterion(table.where(position), item, text, score))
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
                criteria.append(criterion(table.where(position), item, text, table.names[column]))
    return criteria


def read_criteria(path: Path) -> list[Criterion]:
    """The criteria in a rubric's file."""
    grids = load_grids(path)
    criteria = [found for grid in grids for found in criteria_in(grid) or []]
    if not (criteria := criteria or [found for grid in grids for found in _criteria_by_column(grid)]):
        raise fault("criterion.none", source=path.name)
    return criteria


def rubric_table(criteria: list[Criterion], instrument: Instrument) -> pd.DataFrame:
    """The criteria under the instrument's item IDs, without those on its retired items."""
    rows = []
    known = {item: instrument.match(item.id) for item in {one.item for one in criteria}}
    for where, written, text, points in criteria:
        if (item := known[written]) is None:
            raise InputError(not_an_item(where, written.id, instrument))
        if points not in instrument.scale:
            raise fault("off_scale", where=where, score=points, scale=", ".join(map(str, instrument.scale)))
        if item.id in instrument.by_id:
            rows.append((item.id, text, points))
    return pd.DataFrame(rows, columns=RUBRIC).astype({"item": "str", "criterion": "str", "points": int})
