"""How the model agrees with people, and whether that is evidence: it is only on answers known to be held out."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import numpy as np
import pandas as pd

from sst_hf.models.training_record import PUBLISHED, in_record
from sst_hf.scoring.totals import protocol_numbers
from sst_hf.statistics.agreement import Agreement, agreement
from sst_hf.studies.audit import Audit
from sst_hf.studies.history import Batch, Refitting, Rescoring, Teaching
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.records import ModelRecord

Standing = Literal["held_out", "trained", "unknown"]
FEWEST_RESAMPLED = 10  # people; resampling fewer gives intervals that are far too narrow


def _for_people(agreed: Agreement, people: int) -> Agreement:
    return agreed if people >= FEWEST_RESAMPLED else replace(agreed, intervals={})


def records(outcome: Outcome) -> list[ModelRecord]:
    """Every model that has scored in the study, with each threshold that it had, the earliest first."""
    past = [event.model for event in outcome.history if isinstance(event, Batch | Rescoring)]
    return past + [model for model in outcome.models or [outcome.model] if model not in past]


def before_teaching(outcome: Outcome, identity: str) -> ModelRecord | None:
    """The model as it was before this study taught it anything. None if the study has no record of that one."""
    bases = {event.identity: event.base for event in outcome.history if isinstance(event, Teaching)}
    refitted = {event.identity for event in outcome.history if isinstance(event, Refitting)}
    for earlier, later in pairwise(model.identity for model in records(outcome)):
        if later in refitted and later != earlier:
            bases.setdefault(later, earlier)
    while identity in bases:
        identity = bases.pop(identity)
    return next((model for model in records(outcome) if model.identity == identity), None)


def trained_people(outcome: Outcome, identity: str) -> set[str] | None:
    """The included people with a protocol in a model's training data. None if that cannot be told.

    What this study taught the model is not counted here, since `Outcome.origins` has it answer by answer.
    """
    model, answers = before_teaching(outcome, identity), outcome.included
    if model is None or model.corrections:
        return None
    record = model.training_record
    if record is None and model.trained_on == "sst_ja":
        record = PUBLISHED.read_text(encoding="ascii")
    found = None if record is None else in_record(record, answers, protocol_numbers(answers), outcome.instrument)
    return None if found is None else set(answers.loc[found, "participant"])


@dataclass(frozen=True)
class FileCheck:
    """The model against the human scores that came with the files."""

    standing: Standing  # "trained" if nobody is left once the people in its training data are left out
    agreement: Agreement | None
    trained: int  # people left out
    taught: int  # answers whose score from before the teaching was used


def file_check(outcome: Outcome) -> FileCheck | None:
    """None if no answer has a human score."""
    answers, scale = outcome.included, outcome.instrument.scale
    if "human_score" not in answers:
        return None
    rows = answers[answers["human_score"].isin(scale) & (answers["note"] != "empty")]
    if rows.empty:
        return None
    origins = outcome.origins.loc[rows.index]
    identities = set(origins["model"])
    if origins["taught"].any():  # the first scores may be any earlier model's
        identities |= {model.identity for model in records(outcome)}
    found = [trained_people(outcome, identity) for identity in identities]
    left_out = rows["participant"].isin({person for people in found for person in people or ()})
    trained = rows.loc[left_out, "participant"].nunique()
    if left_out.all():
        return FileCheck("trained", None, trained, 0)
    rows, origins = rows[~left_out], origins[~left_out]
    scores = np.where(origins["taught"], origins["first_score"], rows["model_score"])
    agreed = agreement(rows["human_score"], scores, scale, pd.factorize(rows["participant"])[0])
    agreed = _for_people(agreed, rows["participant"].nunique())
    return FileCheck("unknown" if None in found else "held_out", agreed, trained, int(origins["taught"].sum()))


@dataclass(frozen=True)
class AuditCheck:
    audit: Audit
    standing: Standing


def audit_checks(outcome: Outcome) -> list[AuditCheck]:
    """Each audit, with whether its model can have known the sample's answers."""
    people = {identity: trained_people(outcome, identity) for identity in {audit.model for audit in outcome.audits}}

    def standing(audit: Audit) -> Standing:
        if audit.taught or people[audit.model]:
            return "trained"
        return "unknown" if people[audit.model] is None else "held_out"

    def as_reported(audit: Audit) -> Audit:
        answers = outcome.included[outcome.included["note"] != "empty"]
        eligible = outcome.origins.loc[answers.index, "batch"] < max(audit.draws)
        agreed = _for_people(audit.agreement, answers.loc[eligible, "participant"].nunique())
        return replace(audit, agreement=agreed, whole_study=audit.whole_study and bool(eligible.all()))

    return [AuditCheck(as_reported(audit), standing(audit)) for audit in outcome.audits]
