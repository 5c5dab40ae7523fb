"""Long tables folded into blocks side by side: `pair1, answer1, pair2, answer2`, or a form set in two columns."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Table


def repeated_columns(names: Sequence[str]) -> dict[str, list[int]]:
    """Each name that every block repeats, without its number, and its columns. Empty if there are no blocks."""
    by_stem: dict[str, list[int]] = {}
    for column, name in enumerate(names):
        by_stem.setdefault(re.sub(r"\d", "", headers.key(name)), []).append(column)
    repeated = {stem: columns for stem, columns in by_stem.items() if stem and len(columns) > 1}
    items, answers = (
        next((columns for stem, columns in repeated.items() if headers.rank(role, stem) is not None), [])
        for role in ("item", "response")
    )
    in_turn = [column for block in zip(items, answers, strict=False) for column in block]
    if len(items) != len(answers) or in_turn != sorted(in_turn):
        return {}
    return {stem: columns for stem, columns in repeated.items() if len(columns) == len(items)}


def stacked(table: Table) -> Table:
    """The blocks one under another. Columns outside them, such as the ID, are repeated."""
    if not (repeated := repeated_columns(table.names)):
        return table
    blocks = list(zip(*repeated.values(), strict=True))
    inside = {column for block in blocks for column in block}
    shared = [column for column in range(len(table.names)) if column not in inside]
    # Where a row is a person, their answers run across; a form runs down each block in turn
    axis = 1 if set(table.with_role("participant")) & set(shared) else 0
    cells = np.stack([table.cells[:, [*shared, *block]] for block in blocks], axis)
    return replace(
        table,
        names=[*(table.names[column] for column in shared), *repeated],
        labels=[*(table.labels[column] for column in shared), *((stem,) for stem in repeated)],
        cells=cells.reshape(-1, cells.shape[-1]),
        rows=np.stack([table.rows] * len(blocks), axis).ravel(),
    )
