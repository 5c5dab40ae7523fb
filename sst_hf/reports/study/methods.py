"""A Methods paragraph that says what was done in this study, and no more."""

from sst_hf import __version__
from sst_hf.reports.page import REPORT_WORDING
from sst_hf.reports.study.statistics import Statistics, describe
from sst_hf.statistics.agreement import Agreement
from sst_hf.studies.audit import Audit
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.records import ModelRecord
from sst_hf.wording import Wording

SST_REFERENCES = (
    "Oka, R., Kusumi, T., & Utsumi, A. (2024). Performance evaluation of automated scoring for the descriptive "
    "similarity response task. Scientific Reports, 14. https://doi.org/10.1038/s41598-024-56743-6",
    "Stamenković, D., Ichien, N., & Holyoak, K. J. (2019). Metaphor comprehension: An individual-differences "
    "approach. Journal of Memory and Language, 105, 108–118.",
)


def coefficient(value: float | None) -> str:
    """Two decimals without a leading zero, as psychology's journals print them."""
    if value is None:
        return "–"
    text = f"{round(value, 2) + 0:.2f}".replace("-", "−")
    return text.replace("0.", ".", 1) if abs(value) < 1 else text


def _with_interval(value: float | None, interval: list[float] | None) -> str:
    ends = f", 95% CI [{coefficient(interval[0])}, {coefficient(interval[1])}]" if interval else ""
    return coefficient(value) + ends


def kappa(agreement: Agreement) -> str:
    """Cohen's κ with its interval, as text."""
    return _with_interval(agreement.measures["cohen_kappa"], agreement.intervals.get("cohen_kappa"))


def _test_and_model(outcome: Outcome, say: Wording) -> list[str]:
    instrument, model = outcome.instrument, outcome.model
    facts = {"items": len(instrument.items), "lowest": instrument.scale[0], "highest": instrument.scale[-1]}
    return [
        say("methods.sst" if instrument.is_sst else "methods.test", name=instrument.name, **facts),
        say("methods.model", version=__version__, kind=say(f"kind.{model.kind}"), identity=model.identity),
        say("methods.published_data") if "sst_ja" in model.trained_on else "",
        say("methods.taught", count=model.corrections) if model.corrections else "",
    ]


def _review(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    counts = {"answers": found.answers, "flagged": found.flagged, "waiting": found.waiting, "reviewed": found.by_person}
    if not found.by_person:
        return [say("methods.unreviewed", **counts)]
    return [
        say("methods.reviewed", share=found.by_person / found.answers, changed=outcome.overruled, **counts),
        say("methods.waiting" if found.waiting else "methods.none_waiting", **counts) if found.flagged else "",
    ]


def audit_caveats(audit: Audit, model: ModelRecord, say: Wording) -> list[str]:
    """Why the audit's agreement may not be that of `model` with an independent rater."""
    earlier = audit.model != model.identity
    caveats = [
        say("methods.seen", count=audit.seen) if audit.seen else "",
        say("methods.earlier_model", identity=audit.model) if earlier else "",
        say("methods.taught_sample") if audit.taught else "",
    ]
    return list(filter(None, caveats))


def _agreement(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    sentences = []
    for name, agreed in found.agreements.items():
        with_kappa = "" if agreed.measures["cohen_kappa"] is None else say("methods.kappa", kappa=kappa(agreed))
        sentences.append(say(f"methods.{name}", n=agreed.n, accuracy=agreed.accuracy, kappa=with_kappa))
        sentences += audit_caveats(found.audit, outcome.model, say) if found.audit and name == "audit" else []
    return sentences


def _results(found: Statistics, say: Wording) -> list[str]:
    incomplete = len(found.people) - len(found.totals)
    alpha = found.reliability
    return [
        say("methods.incomplete", count=incomplete, people=len(found.people)) if incomplete else "",
        say("methods.totals", **describe(found.totals)) if len(found.totals) > 1 else "",
        say("methods.alpha", alpha=_with_interval(alpha.alpha, alpha.interval)) if alpha else "",
    ]


def methods(outcome: Outcome, found: Statistics, language: str) -> str:
    """The paragraph, in "ja" or "en"."""
    say = Wording(language, (REPORT_WORDING,))
    sentences = _test_and_model(outcome, say) + _review(outcome, found, say)
    sentences += _agreement(outcome, found, say) + _results(found, say)
    return ("" if language == "ja" else " ").join(filter(None, sentences))
