"""From files to one table of answers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.instrument import SST, Instrument
from sst_hf.tables.answers.items import ItemFinder
from sst_hf.tables.answers.participants import separate_sources, settle_repeats
from sst_hf.tables.answers.parts import WORKING_COLUMNS, File, Part, open_files, parts_of
from sst_hf.tables.answers.scores import RARE, as_numbers, is_unscored, parse_score
from sst_hf.tables.answers.summary import ReadingLog, counted
from sst_hf.tables.answers.table import Omission
from sst_hf.tables.formats.grid import as_texts
from sst_hf.tables.limits import MAX_CELLS, check_limit
from sst_hf.tables.options import DEFAULTS, FILE_NAME, ReadOptions, listed, shown
from sst_hf.text import MAX_ANSWER_LENGTH

Paths = str | Path | Sequence[str | Path]


class HasInstrument(Protocol):
    @property
    def instrument(self) -> Instrument: ...


@dataclass(frozen=True)
class Reading:
    answers: pd.DataFrame
    instrument: Instrument
    summary: str  # one line on what was understood, and one on what was left out, if anything was


def read_answers(paths: Paths, instrument: Instrument | HasInstrument = SST, **options: Any) -> pd.DataFrame:
    """Read files or folders into one row per answer: `participant`, `item` and `response`, all text.

    `instrument` may be a loaded model. The options are those of `ReadOptions`, such as `keep=["group"]`. Human scores,
    if the file has them, come as `score`. `.attrs["summary"]` says what was understood and what was left out.
    """
    if unknown := options.keys() - (known := {field.name for field in fields(ReadOptions)}):
        raise InputError(f"There is no option {min(unknown)!r}. The options are {listed(sorted(known), 20)}.")
    reading = read(
        paths, instrument if isinstance(instrument, Instrument) else instrument.instrument, ReadOptions(**options)
    )
    answers = reading.answers.rename(columns={"human_score": "score"})
    answers.attrs["summary"] = reading.summary
    return answers


def read(paths: Paths, instrument: Instrument = SST, options: ReadOptions = DEFAULTS, scored: bool = False) -> Reading:
    """Read files or folders of answers, in their order.

    With `scored`, every answer has a `human_score`, perhaps also `rater1` and `rater2`, and repeats are allowed.
    """
    return read_files(open_files(paths, options), instrument, options, scored)


def with_participant_columns(totals: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """`totals` with the kept columns of `answers` that hold one value per participant, such as a group."""
    kept = answers[columns.kept(answers)]
    if kept.columns.empty:
        return totals
    people = kept.where(kept != "").groupby(answers["participant"], sort=False)
    constant = people.first().loc[:, people.nunique().max() <= 1].fillna("")
    return totals[["participant"]].join(constant, on="participant").join(totals.drop(columns="participant"))


def read_files(
    files: Iterable[File],
    instrument: Instrument,
    options: ReadOptions,
    scored: bool,
    scale_of: Callable[[pd.Series], tuple[int, ...]] | None = None,
) -> Reading:
    """`read` for opened files. `scale_of` sets the instrument's scale from the scores found."""
    log, finder = ReadingLog(), ItemFinder(instrument)
    parts = [part for file in files for part in parts_of(file, finder, options, scored, log)]
    if not parts:
        raise log.fault or InputError(f"No answers were found. {log.remarks()}")
    answers, labels = _joined(parts), [part.label for part in parts]
    del parts
    answers = _without(answers, ~answers["item"].isin(instrument.by_id), "on retired items", log)
    _check_lengths(answers, log)

    if len(labels) > 1:
        every = not scored and options.repeats not in ("first", "last")
        if shared := separate_sources(answers, labels, every):
            log.notes.append(f"Files that share an ID are kept apart: {counted(shared, 'ID')} got the file's name.")
    if not scored or options.repeats:
        repeated = settle_repeats(answers, log.sources, options.repeats)
        answers = _without(answers, repeated, f"repeated, of which the {options.repeats} is kept", log)
    answers = _without(answers, answers["unreached"], "never given, in unfinished responses", log)

    if "human_score" in answers:
        numbers = as_numbers(answers["human_score"])
        instrument = replace(instrument, scale=scale_of(numbers)) if scale_of else instrument
        answers = _with_scores(answers, numbers, instrument, scored, bool(options.score_column), log)
    if answers.empty:
        raise InputError(f"{log.sources[0]} has no {'scored ' if scored else ''}answers. {log.remarks()}".strip())
    summary = log.describe(answers["participant"].nunique(), len(answers))
    return Reading(answers.drop(columns=WORKING_COLUMNS).reset_index(drop=True), instrument, summary)


def _joined(parts: list[Part]) -> pd.DataFrame:
    sizes = [len(part.columns["item"]) for part in parts]
    check_limit("The input", sum(sizes), MAX_CELLS // 3, "answers")
    joined = {"participant": np.concatenate([_participants(part, len(parts) > 1) for part in parts])}
    for name in dict.fromkeys(name for part in parts for name in part.columns):
        joined[name] = np.concatenate(
            [
                part.columns[name] if name in part.columns else np.full(size, "", dtype=object)
                for part, size in zip(parts, sizes, strict=True)
            ]
        )
    typed = {name: pd.array(cells, dtype="str") if cells.dtype == object else cells for name, cells in joined.items()}
    return pd.DataFrame(typed | {"source": np.arange(len(parts)).repeat(sizes)})


def _participants(part: Part, several: bool) -> np.ndarray:
    if not isinstance(part.participants, str):
        return part.participants
    rows = part.columns["row"]
    if part.participants == FILE_NAME or (several and len(set(rows)) == 1):
        return np.full(len(rows), part.name, dtype=object)
    return as_texts([f"{part.label} row {row}" if several else f"row {row}" for row in rows.tolist()])


def _without(answers: pd.DataFrame, unwanted: Any, reason: str, log: ReadingLog) -> pd.DataFrame:
    if not unwanted.any():
        return answers
    for source, rows in answers.loc[unwanted].groupby("source")["row"]:
        log.omissions.append(("answer", Omission(reason, log.sources[source], rows.to_numpy())))
    return answers.loc[~unwanted]


def _where(answer: pd.Series, log: ReadingLog) -> str:
    return f"{log.sources[answer['source']]}, row {answer['row']}"


def _check_lengths(answers: pd.DataFrame, log: ReadingLog) -> None:
    if (long := answers["response"].str.len() > MAX_ANSWER_LENGTH).any():
        answer = answers[long].iloc[0]
        raise InputError(
            f"{_where(answer, log)}: the answer to {answer['item']} has {len(answer['response']):,} characters. "
            f"The limit is {MAX_ANSWER_LENGTH:,}; shorten it."
        )


def _with_scores(
    answers: pd.DataFrame, numbers: pd.Series, instrument: Instrument, scored: bool, chosen: bool, log: ReadingLog
) -> pd.DataFrame:
    """Turn scores into numbers. Without `scored`, a column that is off the scale is taken to be something else."""
    texts, valid = answers["human_score"], numbers.isin(instrument.scale).astype(bool)
    unscored = texts.isin([text for text in texts.unique() if is_unscored(text)])
    off_scale, raters = ~valid & ~unscored, [rater for rater in columns.RATERS if rater in answers]
    scale = f"the scale ({', '.join(map(str, instrument.scale))})"
    if off_scale.sum() > RARE * (~unscored).sum():
        if scored or chosen:
            answer = answers[off_scale].iloc[0]
            fault = f"on {scale}" if parse_score(answer["human_score"]) is not None else "a whole number"
            raise InputError(f"{_where(answer, log)}: the score {shown(answer['human_score'])} is not {fault}.")
        log.notes.append(f"The score column was ignored: it is not on {scale}.")
        valid[:] = False
    if not scored:
        if valid.any() and off_scale.any():
            log.notes.append(f"{counted(off_scale.sum(), 'human score')} off {scale} became empty.")
        answers = answers.drop(columns=raters)
        return answers.assign(human_score=numbers.where(valid)) if valid.any() else answers.drop(columns="human_score")
    ratings = {rater: as_numbers(answers[rater]) for rater in raters}
    answers = answers.assign(human_score=numbers, **{r: n.where(n.isin(instrument.scale)) for r, n in ratings.items()})
    values = listed(texts[off_scale].unique().tolist(), 3)
    answers = _without(answers, off_scale, f"scored {values}, which is not on {scale}", log)
    return _without(answers, unscored[~off_scale], "without a human score", log).astype({"human_score": int})
