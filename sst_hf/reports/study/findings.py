"""A study's results: reliability, sessions, groups and other measures. No figure counts a person twice."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import Self

import pandas as pd

from sst_hf.statistics.agreement import Floats
from sst_hf.statistics.comparisons import (
    Correlation,
    Description,
    Difference,
    Retest,
    correlate,
    group_difference,
    retest,
)
from sst_hf.statistics.reliability import Reliability, reliability
from sst_hf.studies.measures import as_numbers, is_a_measure
from sst_hf.studies.score_table import ScoreTable

TOTALS = ("total", "model_total", "human_total")
MOST_NAMES = 12  # more sessions or groups than this are dates or IDs, and are not compared
ALL_PAIRS = 4  # of more groups, each is compared with the first


@dataclass(frozen=True)
class Sample:
    """One protocol of each of some people."""

    totals: Description
    reliability: Reliability | None

    @classmethod
    def of(cls, table: ScoreTable, with_omega: bool = True) -> Self:
        """Describe complete protocols."""
        return cls(Description.of(table.scores.sum(1)), reliability(table.scores, with_omega))


@dataclass(frozen=True)
class SessionPair:
    first: str
    second: str
    retests: dict[str, Retest]  # by kind of total; `total` is always there
    totals: Floats  # of each person who has both


@dataclass(frozen=True)
class GroupComparison:
    sessions: tuple[str, ...]  # none, the one whose totals are compared, or the two whose change is
    groups: dict[str, Description]
    differences: list[tuple[str, str, Difference]]  # the second group minus the first


def _by_session(table: ScoreTable, kind: str, sessions: list[str]) -> pd.DataFrame:
    return (
        table.totals.pivot(index="participant", columns="session", values=kind).reindex(columns=sessions).astype(float)
    )


def _session_pairs(table: ScoreTable, sessions: list[str]) -> list[SessionPair]:
    """Each session with the next, and the first with the last."""
    wide = {kind: _by_session(table, kind, sessions) for kind in TOTALS if kind in table.totals}
    pairs = []
    for first, second in dict.fromkeys([*pairwise(sessions), (sessions[0], sessions[-1])]):
        found = {kind: retest(totals[first], totals[second]) for kind, totals in wide.items()}
        retests = {kind: one for kind, one in found.items() if one}
        if retests:
            pairs.append(SessionPair(first, second, retests, wide["total"][[first, second]].dropna().to_numpy()))
    return pairs


def _compare(sessions: tuple[str, ...], values: pd.Series, groups: pd.Series, names: list[str]) -> GroupComparison:
    given = values.dropna().astype(float)
    samples = {name: given[groups[given.index] == name].to_numpy() for name in names}
    names = [name for name in names if len(samples[name])]
    pairs = combinations(names, 2) if len(names) <= ALL_PAIRS else ((names[0], name) for name in names[1:])
    found = [(first, second, group_difference(samples[first], samples[second])) for first, second in pairs]
    differences = [(first, second, difference) for first, second, difference in found if difference]
    return GroupComparison(sessions, {name: Description.of(samples[name]) for name in names}, differences)


def _group_comparisons(table: ScoreTable, sessions: list[str]) -> list[GroupComparison]:
    """The groups within each session, and in their change from the first session to each later one."""
    totals = table.totals
    names = sorted(set(totals.get("group", [])) - {""})
    if not 1 < len(names) <= MOST_NAMES:
        return []
    if not 1 < len(sessions) <= MOST_NAMES:
        first = table.once_each(sessions).totals
        return [_compare((), first["total"], first["group"], names)]
    wide, groups = _by_session(table, "total", sessions), totals.groupby("participant")["group"].first()
    found = [_compare((session,), wide[session], groups, names) for session in sessions]
    found += [_compare((sessions[0], later), wide[later] - wide[sessions[0]], groups, names) for later in sessions[1:]]
    return [comparison for comparison in found if comparison.groups]


def _measures(table: ScoreTable, sessions: list[str]) -> dict[str, dict[str, Correlation]]:
    """Each measure against each person's earliest protocol that has a value of it."""
    found = {}
    for name, cells in table.others.items():
        numbers = as_numbers(cells) if is_a_measure(name) else None
        if numbers is not None and numbers.nunique() > 1:
            totals = table.rows(numbers.notna()).once_each(sessions).totals.filter(TOTALS).astype(float)
            found[name] = {kind: correlate(values, numbers[totals.index]) for kind, values in totals.items()}
    return found


@dataclass(frozen=True)
class Findings:
    everyone: Sample  # each person's earliest protocol
    sessions: dict[str, Sample] = field(default_factory=dict)
    session_pairs: list[SessionPair] = field(default_factory=list)
    groups: list[GroupComparison] = field(default_factory=list)
    measures: dict[str, dict[str, Correlation]] = field(default_factory=dict)  # by name, then by kind of total

    @classmethod
    def of(cls, table: ScoreTable, sessions: list[str], in_full: bool = True) -> Self:
        """From complete protocols, and the study's `sessions` in order. Unless `in_full`, only the mean and α."""
        everyone = Sample.of(table.once_each(sessions), with_omega=in_full)
        if not in_full or table.totals.empty:
            return cls(everyone)
        compared = sessions if 1 < len(sessions) <= MOST_NAMES else []
        return cls(
            everyone,
            {session: Sample.of(table.rows(table.totals["session"] == session)) for session in compared},
            _session_pairs(table, compared) if compared else [],
            _group_comparisons(table, sessions),
            _measures(table, sessions),
        )
