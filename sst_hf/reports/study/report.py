"""A study's report: one HTML file, with no answer and no participant's ID in it."""

from datetime import date
from typing import Any

from sst_hf import __version__
from sst_hf.reports import page
from sst_hf.reports.page import REPORT_WORDING, default_language
from sst_hf.reports.study.methods import SST_REFERENCES, coefficient, methods
from sst_hf.reports.study.norms import COUNTS, cohort_totals
from sst_hf.reports.study.plots import Histogram
from sst_hf.reports.study.statistics import Statistics, describe
from sst_hf.studies.outcome import Outcome
from sst_hf.wording import LANGUAGES, Wording


def figures(outcome: Outcome, found: Statistics) -> dict[str, Any]:
    """What the macros in `study_parts.html` need. The app shows some of them too."""
    cohorts = {cohort: cohort_totals(cohort) for cohort in COUNTS} if outcome.instrument.is_sst else {}
    return {
        "outcome": outcome,
        "found": found,
        "histogram": Histogram.of(found.totals, outcome.instrument),
        "groups": {name: describe(totals) for name, totals in ({"study": found.totals} | cohorts).items()},
        "coefficient": coefficient,
    }


def study_report(outcome: Outcome, language: str | None = None) -> str:
    """The page's HTML, by default in the test's language."""
    say = Wording(language or default_language(outcome.instrument), (REPORT_WORDING,))
    found = Statistics.of(outcome)
    in_order = sorted(LANGUAGES, key=lambda other: other != say.language)
    return page.render(
        "study.html",
        say=say,
        methods={other: methods(outcome, found, other) for other in in_order},
        references=SST_REFERENCES if outcome.instrument.is_sst else SST_REFERENCES[:1],
        version=__version__,
        today=date.today().isoformat(),
        **figures(outcome, found),
    )
