"""A study as its export shows it."""

from sst_hf.studies.results import study_tables


def shown(study):
    """The table `answers`."""
    return study_tables(study.outcome())["answers"]
