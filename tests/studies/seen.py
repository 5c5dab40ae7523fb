"""A study as its export shows it."""

from sst_hf.studies import adding, decisions
from sst_hf.studies.outcome import outcome
from sst_hf.studies.plan import plan
from sst_hf.studies.results import study_tables


def tables(study):
    return study_tables(outcome(study, agreement=False), decisions.log(study))


def shown(study):
    """The table `answers`."""
    return study_tables(outcome(study, agreement=False))["answers"]


def add(study, answers, model, choices=None):
    return adding.add(study, plan(study, answers, choices), model)


def statuses(planned):
    return {entry.label: entry.status for entry in planned.entries}
