"""Human scores: which columns hold them, and whether they are on the scale."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from sst_hf.columns import RATERS
from sst_hf.errors import AmbiguousInputError
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Texts, each
from sst_hf.tables.options import ReadOptions, ambiguous, flag
from sst_hf.tables.tools.exports import OURS
from sst_hf.text import normalise

RARE = 0.005  # off-scale scores up to this share are slips; more mean the wrong scale or column


def parse_score(text: str) -> int | None:
    """The whole number in `2`, `２`, `2.0`, `2点` or a quiz's `2.00 / 2`."""
    found = re.fullmatch(
        r"([-+]?\d{1,6})(?:[.,]0*)? ?(?:点|points?|pts?|/ ?[\d.]+)?", normalise(text).replace("−", "-")
    )
    return int(found[1]) if found else None


def is_unscored(text: str) -> bool:
    return headers.is_nothing(text) or text.startswith("--")


def human_scores(layout: Layout, options: ReadOptions, needed: bool) -> tuple[dict[str, Texts], str]:
    """The cells of `score`, and of two raters if there are two; and the score column's name."""
    table = layout.table
    if layout.shape != "long":
        if layout.scores is None:
            raise AmbiguousInputError(f"{table.source} has no human scores: put a score column beside each item's.")
        return {"human_score": layout.scores}, "beside each answer"
    raters = [c for c in table.with_role("rater", layout.taken) if _holds_scores(table, c)]
    if options.score_column:
        column = table.column(options.score_column, "score_column")
    elif table.tool == OURS:
        return _scores_in_our_output(table)
    else:
        tiers = [[c for c in tier if not table.is_empty(c)] for tier in table.ranked("score", layout.taken)]
        candidates = next(filter(None, tiers), raters if needed else [])
        if not candidates:
            problem = f"{table.source} has no column of human scores. Add one named 'score' or '得点', or name yours."
            raise ambiguous(problem, "score_column", table.names)
        column = table.only(candidates, "the human score", "score_column")
    raters = [rater for rater in raters if rater not in table.with_role("score")]
    raters.sort(key=lambda rater: each(is_unscored, table[rater], bool).any())  # a partial second rater comes second
    found = {name: table[rater] for name, rater in zip(RATERS, raters, strict=True)} if len(raters) == 2 else {}
    return {"human_score": table[column]} | found, table.names[column]


def _holds_scores(table: Table, column: int) -> bool:
    texts = [text for text in set(table[column]) if not is_unscored(text)]
    return sum(parse_score(text) is not None for text in texts) > len(texts) / 2


def _scores_in_our_output(table: Table) -> tuple[dict[str, Texts], str]:
    human, score, scorer = map(table.named, ("humanscore", "score", "scoredby"))
    if score is not None and scorer is not None and (by_person := table[scorer] == "person").any():
        earlier = "" if human is None else table[human]
        return {"human_score": np.where(by_person, table[score], earlier)}, "as given by a person"
    if human is not None:
        return {"human_score": table[human]}, table.names[human]
    raise AmbiguousInputError(
        f"{table.source} was written by sst-hf, so its column 'score' holds a model's scores. If people have checked "
        f"them all, or scored in another column, name that column with {flag('score_column')}.",
        "score_column",
        [name for column, name in enumerate(table.names) if _holds_scores(table, column)],
    )


def as_numbers(texts: pd.Series) -> pd.Series:
    codes, distinct = pd.factorize(texts)
    return pd.Series(pd.array([parse_score(text) for text in distinct], dtype="Int64").take(codes), index=texts.index)


def infer_scale(scores: pd.Series, known: Collection[int] = ()) -> tuple[int, ...]:
    """The scores in use, besides those `known`. Slips and missing-value codes at either end are not on the scale."""
    counts = scores.value_counts()
    scale = sorted({*map(int, counts.index), *known})

    def is_stray(end: int, neighbour: int, other_end: int) -> bool:
        share, gap = counts.get(end, 0) / max(counts.sum(), 1), abs(end - neighbour)
        code = abs(end) in (99, 999) and gap > 10
        far = gap > abs(neighbour - other_end) and share < 0.1
        slip = share <= RARE and (gap > 1 or counts.get(end) == 1)
        return end not in known and bool(code or far or slip)

    while len(scale) > 2:
        if is_stray(scale[-1], scale[-2], scale[0]):
            del scale[-1]
        elif is_stray(scale[0], scale[1], scale[-1]) and scale[0] != 0:
            del scale[0]
        else:
            break
    return tuple(scale)
