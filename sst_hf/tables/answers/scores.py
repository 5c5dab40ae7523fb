"""Human scores: which columns hold them, and whether they are on the scale."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from sst_hf.columns import RATERS
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Texts, each
from sst_hf.tables.messages import counted, fault, listed, question, say, shown
from sst_hf.tables.options import ReadOptions
from sst_hf.tables.tools import OURS
from sst_hf.text import normalise
from sst_hf.wording import Message

RARE = 0.005  # off-scale scores up to this share are slips; more mean the wrong scale or column


def parse_score(text: str) -> int | None:
    """The whole number in `2`, `２`, `2.0`, `2点` or a quiz's `2.00 / 2`."""
    found = re.fullmatch(
        r"([-+]?\d{1,6})(?:[.,]0*)? ?(?:点|points?|pts?|/ ?[\d.]+)?", normalise(text).replace("−", "-")
    )
    return int(found[1]) if found else None


def is_unscored(text: str) -> bool:
    """Whether a cell for a score holds none, as in a quiz's `-- / 2`."""
    return headers.is_nothing(text) or text.startswith("--")


def human_scores(layout: Layout, options: ReadOptions, needed: bool) -> tuple[dict[str, Texts], Message | str]:
    """The cells of `human_score`, and of two raters if there are two; and where the scores are."""
    table = layout.table
    if layout.shape != "long":
        # A quiz that nobody has marked gives every answer 0
        if layout.scores is None or not any(map(parse_score, set(layout.scores.tolist()))):
            raise fault("no_scores_beside", source=table.source)
        return {"human_score": layout.scores}, say("origin.beside")
    raters = [c for c in table.with_role("rater", layout.taken) if _holds_scores(table, c)]
    if options.score_column:
        column = table.column(options.score_column, "score_column")
    elif table.tool is OURS:
        return _scores_in_our_output(table)
    else:
        tiers = [[c for c in tier if not table.is_empty(c)] for tier in table.ranked("score", layout.taken).values()]
        if not (candidates := next(filter(None, tiers), raters if needed else [])):
            raise question(say("no_scores", source=table.source), "score_column", table.names)
        column = table.only(candidates, "score_column")
    raters = [rater for rater in raters if rater not in table.with_role("score")]
    raters.sort(key=lambda rater: each(is_unscored, table[rater], bool).any())  # a partial second rater comes second
    found = {name: table[rater] for name, rater in zip(RATERS, raters, strict=True)} if len(raters) == 2 else {}
    return {"human_score": table[column]} | found, table.names[column]


def _holds_scores(table: Table, column: int) -> bool:
    texts = [text for text in table.distinct(column) if not is_unscored(text)]
    return sum(parse_score(text) is not None for text in texts) > len(texts) / 2


def _scores_in_our_output(table: Table) -> tuple[dict[str, Texts], Message | str]:
    human, score, scorer = map(table.named, ("humanscore", "score", "scoredby"))
    if score and scorer and (by_person := table[scorer[0]] == "person").any():
        scores = np.where(by_person, table[score[0]], table[human[0]] if human else "")
        return {"human_score": scores}, say("origin.person")
    if human:
        return {"human_score": table[human[0]]}, table.names[human[0]]
    choices = table.choices([column for column in range(len(table.names)) if _holds_scores(table, column)])
    raise question(say("model_scores", source=table.source), "score_column", choices)


def with_scores(
    answers: pd.DataFrame, numbers: pd.Series, scale: tuple[int, ...], job: Job, log: ReadingLog
) -> pd.DataFrame:
    """The answers with `numbers` as their scores. Unless scores are needed, a column off the scale is ignored."""
    texts, valid = answers["human_score"], numbers.isin(scale).astype(bool)
    unscored = texts.isin([text for text in texts.unique() if is_unscored(text)])
    off_scale, raters = ~valid & ~unscored, [rater for rater in RATERS if rater in answers]
    points = ", ".join(map(str, scale))
    if off_scale.sum() > RARE * (~unscored).sum():
        if job.scored or job.options.score_column:
            answer = answers[off_scale].iloc[0]
            key = "not_whole" if parse_score(answer["human_score"]) is None else "off_scale"
            raise fault(key, where=log.where(answer), score=shown(answer["human_score"]), scale=points)
        log.remarks.append(say("scores_ignored", scale=points))
        valid[:] = False
    if not job.scored:
        if valid.any() and off_scale.any():
            log.remarks.append(say("scores_emptied", scores=counted(off_scale.sum(), "score"), scale=points))
        answers = answers.drop(columns=raters)
        return answers.assign(human_score=numbers.where(valid)) if valid.any() else answers.drop(columns="human_score")
    ratings = {rater: as_numbers(answers[rater]) for rater in raters}
    answers = answers.assign(human_score=numbers, **{r: n.where(n.isin(scale)) for r, n in ratings.items()})
    reason = say("left.off_scale", scores=listed(texts[off_scale].unique().tolist(), 3), scale=points)
    answers = log.without(answers, off_scale, reason)
    return log.without(answers, unscored[~off_scale], say("left.unscored")).astype({"human_score": int})


def as_numbers(texts: pd.Series) -> pd.Series:
    """Cells as whole numbers, missing where they hold none."""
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
