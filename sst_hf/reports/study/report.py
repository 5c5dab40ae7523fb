"""A study's report: one HTML file, with no answer and no participant's ID in it."""

from datetime import date
from typing import Any

from sst_hf import __version__
from sst_hf.reports import page
from sst_hf.reports.page import REPORT_WORDING, default_language
from sst_hf.reports.study import methods_scoring, notation
from sst_hf.reports.study.methods import methods
from sst_hf.reports.study.norms import COUNTS, cohort_totals
from sst_hf.reports.study.oddities import oddities
from sst_hf.reports.study.plots import Axis, Histogram, Scatter
from sst_hf.reports.study.statistics import Statistics
from sst_hf.statistics.comparisons import Description
from sst_hf.studies.outcome import Outcome
from sst_hf.wording import LANGUAGES, Wording

OKA = (
    "Oka, R., Kusumi, T., & Utsumi, A. (2024). Performance evaluation of automated scoring for the descriptive "
    "similarity response task. Scientific Reports, 14. https://doi.org/10.1038/s41598-024-56743-6"
)
STAMENKOVIC = (
    "Stamenković, D., Ichien, N., & Holyoak, K. J. (2019). Metaphor comprehension: An individual-differences "
    "approach. Journal of Memory and Language, 105, 108–118."
)
SOFTWARE = f"The sst-hf developers. (n.d.). sst-hf (Version {__version__}) [Computer software]."


def figures(outcome: Outcome, found: Statistics) -> dict[str, Any]:
    """What the macros in `study_parts.html` need. The app shows some of them too."""
    histogram = Histogram.of(found.totals, outcome.instrument)
    return {"outcome": outcome, "found": found, "histogram": histogram, "notation": notation}


def study_report(outcome: Outcome, language: str | None = None) -> str:
    """The page's HTML, by default in the test's language."""
    say = Wording(language or default_language(outcome.instrument), (REPORT_WORDING, methods_scoring.WORDING))
    found = Statistics.of(outcome)
    in_order = sorted(LANGUAGES, key=lambda other: other != say.language)
    paragraphs = {other: methods(outcome, found, other) for other in in_order}
    cited = [reference for reference in (OKA, STAMENKOVIC) if f"{reference.split(',')[0]} et al." in paragraphs["en"]]
    cohorts = COUNTS if outcome.instrument.is_sst else {}
    return page.render(
        "study.html",
        say=say,
        methods=paragraphs,
        references=[*cited, SOFTWARE],
        cohorts={cohort: Description.of(cohort_totals(cohort)) for cohort in cohorts},
        oddities=oddities(found),
        raters=methods_scoring.rater_numbers(outcome),
        audit_caveats=methods_scoring.audit_caveats,
        Axis=Axis,
        Scatter=Scatter,
        version=__version__,
        today=date.today().isoformat(),
        **figures(outcome, found),
    )
