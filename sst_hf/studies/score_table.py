"""A study with one row per protocol, from which the statistics and the export's `items` come."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.scoring.totals import final_scores, is_decided, protocol_numbers
from sst_hf.statistics.agreement import Floats
from sst_hf.studies.keys import answer_key
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.protocols import FIRST_SESSION
from sst_hf.tables import with_participant_columns

# Names of sessions that tell their order, the earliest first: pretest, post, follow-up
_STAGES = (r"(?<![a-z])(pre|base|before)|事前|介入前|^前$", r"post|after|事後|介入後|^後$", r"follow|追跡|フォロー")


def in_time_order(sessions: Iterable[str]) -> list[str]:
    """Sessions by their names, if those are like pre and post or differ only in numbers. Otherwise as they come."""
    keys = {name: answer_key(name) for name in sessions}
    stages = {name: [bool(re.search(stage, key)) for stage in _STAGES] for name, key in keys.items()}
    numbers = {name: list(map(int, re.findall(r"[0-9]{1,9}", key))) for name, key in keys.items()}
    if all(map(any, stages.values())):
        return sorted(keys, key=lambda name: (stages[name][::-1], numbers[name]))
    is_date = any(len(found) > 1 and found[0] < 1000 for found in numbers.values())  # day or month first
    if len({re.sub(r"[0-9]+", "0", key) for key in keys.values()}) == 1 and not is_date:
        return sorted(keys, key=numbers.__getitem__)
    return list(keys)


def _joined(outcome: Outcome, totals: pd.DataFrame) -> dict[str, pd.Series]:
    """Each joined measure's value per protocol: that of its session, or else the person's."""
    if outcome.measures.empty:
        return {}
    sessions = totals.get("session", pd.Series(FIRST_SESSION, totals.index))
    found = {}
    for name, rows in outcome.measures.groupby("name", sort=False):
        values = dict(zip(zip(rows["participant"], rows["session"], strict=True), rows["value"], strict=True))
        protocols = zip(totals["participant"], sessions, strict=True)
        cells = [values.get((person, session), values.get((person, ""), "")) for person, session in protocols]
        found[name] = pd.Series(cells, totals.index, dtype="str")
    return found


@dataclass(frozen=True)
class ScoreTable:
    """Its parts have the same rows."""

    totals: pd.DataFrame  # as `Outcome.totals` gives them, with `model_total` and perhaps `human_total`
    scores: Floats  # the final ones, with a column per item; NaN where an incomplete protocol has no answer
    reviewed: Floats  # 1 where a person gave the score
    others: pd.DataFrame  # text: the kept columns that have one value per protocol, and the joined measures

    @classmethod
    def of(cls, outcome: Outcome, answers: pd.DataFrame) -> Self:
        """The table of the outcome's `answers` or `included`."""
        totals, items = outcome.totals(answers), pd.Index(list(outcome.instrument.by_id))
        cells = protocol_numbers(answers), items.get_indexer(answers["item"])
        complete, blank = totals["total"].notna().to_numpy(), np.asarray(answers["note"] == "empty")

        def matrix(values: pd.Series | np.ndarray) -> Floats:
            spread = np.full((len(totals), len(items)), np.nan)
            spread[cells] = values
            return spread

        def total(values: pd.Series) -> pd.Series:
            return pd.Series(matrix(values.astype(float)).sum(1)).where(complete).astype("Int64")

        kept = with_participant_columns(totals, answers)
        others = kept[columns.kept(kept)].astype("str").fillna("")
        for name, values in _joined(outcome, totals).items():
            others[columns.kept_name(name, others.columns)] = values
        totals = totals.assign(model_total=total(answers["model_score"]))
        if "human_score" in answers:
            human = answers["human_score"].astype(float)
            totals["human_total"] = total(human.mask(blank & human.isna(), outcome.instrument.scale[0]))
        unanswered = blank & ~is_decided(answers) & ~complete[cells[0]]
        return cls(totals, matrix(final_scores(answers).mask(unanswered)), matrix(is_decided(answers)), others)

    @property
    def sessions(self) -> list[str]:
        """The sessions' names in order of time. A study without any has none."""
        return in_time_order(self.totals["session"].unique()) if "session" in self.totals else []

    def rows(self, chosen: pd.Series | np.ndarray) -> Self:
        """The table of the protocols for which `chosen` is true."""
        mask = np.asarray(chosen, dtype=bool)
        return type(self)(self.totals[mask], self.scores[mask], self.reviewed[mask], self.others[mask])

    def complete(self) -> Self:
        """The protocols that have a total."""
        return self.rows(self.totals["total"].notna())

    def once_each(self, sessions: list[str]) -> Self:
        """Each person's earliest protocol, by the order of `sessions`."""
        if not sessions:
            return self
        place = self.totals["session"].map({name: place for place, name in enumerate(sessions)}).astype(int)
        return self.rows(place == place.groupby(self.totals["participant"]).transform("min"))
