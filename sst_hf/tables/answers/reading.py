"""From files to one table of answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import pandas as pd

from sst_hf import columns
from sst_hf.instrument import SST, Instrument
from sst_hf.tables.answers.items import ItemFinder
from sst_hf.tables.answers.judging import Job, Judge
from sst_hf.tables.answers.parts import WORKING_COLUMNS, answers_in
from sst_hf.tables.answers.protocols import settled
from sst_hf.tables.answers.scores import as_numbers, with_scores
from sst_hf.tables.answers.sources import File, Paths, find_layouts, labels_of, open_files
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.limits import MAX_CELLS, check_limit
from sst_hf.tables.messages import fault, say
from sst_hf.tables.options import DEFAULTS, ReadOptions
from sst_hf.text import MAX_ANSWER_LENGTH
from sst_hf.wording import Message


@dataclass(frozen=True)
class Reading:
    answers: pd.DataFrame  # with `columns.PROVENANCE`, which users never see
    instrument: Instrument
    message: Message  # one line on what was understood, and one on what was left out, if anything was

    @property
    def summary(self) -> str:
        """The message for the terminal."""
        return str(self.message)

    def say(self, language: str) -> str:
        """The message for the app, in "ja" or "en"."""
        return self.message.say(language)


def read(
    paths: Paths,
    instrument: Instrument = SST,
    options: ReadOptions = DEFAULTS,
    scored: bool = False,
    judge: Judge | None = None,
) -> Reading:
    """Read files or folders of answers, in their order.

    With `scored`, every answer has a `human_score`, perhaps also `rater1` and `rater2`, and repeats are allowed.
    `judge` gives the expected scores by which a reading is checked. Without it, more is asked.
    """
    job = Job(ItemFinder(instrument), options, scored, judge)
    return read_files(open_files(paths, options, instrument.language), job)


def with_participant_columns(totals: pd.DataFrame, answers: pd.DataFrame) -> pd.DataFrame:
    """`totals` with the kept columns of `answers` that hold one value per protocol, such as an age."""
    keys = [name for name in ("participant", "session") if name in totals and name in answers]
    kept = answers[[name for name in columns.kept(answers) if name not in totals]]
    if kept.columns.empty:
        return totals
    people = kept.where(kept != "").groupby([answers[key] for key in keys], sort=False)
    constant = people.first().loc[:, people.nunique().max() <= 1].fillna("")
    return totals[keys].join(constant, on=keys).join(totals.drop(columns=keys))


def read_files(
    files: Iterable[File], job: Job, scale_of: Callable[[pd.Series], tuple[int, ...]] | None = None
) -> Reading:
    """`read` for opened files. `scale_of` sets the instrument's scale from the scores found."""
    log, instrument = ReadingLog(), job.instrument
    answers = _all_answers(files, job, log)
    answers = log.without(answers, ~answers["item"].isin(instrument.by_id), say("left.retired"))
    if (long := answers["response"].str.len() > MAX_ANSWER_LENGTH).any():
        answer = answers[long].iloc[0]
        length = len(answer["response"])
        raise fault("too_long", where=log.where(answer), item=answer["item"], length=length, limit=MAX_ANSWER_LENGTH)
    answers = settled(answers, job, log)
    for origin in log.unscored.keys() & set(answers["origin"].unique()) if job.scored else ():
        raise log.unscored[origin]
    if "human_score" in answers:
        numbers = as_numbers(answers["human_score"])
        instrument = replace(instrument, scale=scale_of(numbers)) if scale_of else instrument
        answers = with_scores(answers, numbers, instrument.scale, job, log)
    if answers.empty:
        raise fault("none_scored" if job.scored else "none_left", source=log.sources[0].name, account=log.account())
    names = pd.array([source.name for source in log.sources], dtype="str")
    answers = answers.assign(source=names.take(answers["origin"].to_numpy())).reset_index(drop=True)
    shown = [name for name in answers if name not in (*WORKING_COLUMNS, *columns.PROVENANCE)]
    message = log.describe(answers["participant"].nunique(), len(answers))
    return Reading(answers[[*shown, *columns.PROVENANCE]], instrument, message)


def _all_answers(files: Iterable[File], job: Job, log: ReadingLog) -> pd.DataFrame:
    """The answers of every layout, in the order of their files."""
    layouts = find_layouts(files, job, log)
    if not layouts:
        raise fault("none_found", account=log.account())
    check_limit(say("input"), sum(len(layout.items) for layout in layouts), MAX_CELLS // 3, "answers")
    log.sources = [source for layout in layouts for source in layout.table.sources]
    log.labels = labels_of(log.sources)
    parts, first = [], 0
    kept: dict[str, str] = {}
    for layout in layouts:
        parts.append(answers_in(layout, job, log, first, kept))
        first += len(layout.table.sources)
    if len(parts) == 1:
        return parts[0]
    answers = pd.concat(parts, ignore_index=True)
    places = pd.Series([log.files[source.path] for source in log.sources])
    answers = answers.sort_values("origin", key=lambda origins: origins.map(places), kind="stable", ignore_index=True)
    return answers.fillna(dict.fromkeys(answers.select_dtypes("str"), ""))
