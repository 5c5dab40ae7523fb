"""The Methods paragraph's sentences on scoring: the models, the flags, the raters, and how they all agreed."""

from sst_hf import __version__
from sst_hf.reports.page import REPORT_WORDING
from sst_hf.reports.study.notation import figure_of, with_interval
from sst_hf.reports.study.statistics import Statistics
from sst_hf.reports.study.validity import AuditCheck, FileCheck, before_teaching, records
from sst_hf.scoring.totals import is_decided
from sst_hf.statistics.agreement import Agreement
from sst_hf.studies.audit import Audit
from sst_hf.studies.history import Migration, Refitting, SettingsChange
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.records import HeldOutFigures, ModelRecord
from sst_hf.wording import Wording

WORDING = REPORT_WORDING.with_name("methods_wording.yaml")


def rater_numbers(outcome: Outcome) -> dict[str, int]:
    """Everyone who scored an included answer, numbered from 1. The paragraph names nobody."""
    names = [pair.first for pair in outcome.pairs] + [audit.rater for audit in outcome.audits]
    names += outcome.included.loc[is_decided(outcome.included), "reviewer"].unique().tolist()
    return {name: number for number, name in enumerate(dict.fromkeys(names), 1)}


def _agreed(agreement: Agreement | HeldOutFigures, say: Wording) -> str:
    kappa = figure_of(agreement, "cohen_kappa")
    with_kappa = say("methods.kappa", kappa=with_interval(kappa)) if kappa else ""
    return f"{agreement.measures['accuracy'] or 0:.1%}{with_kappa}"


def _held_out(outcome: Outcome, model: ModelRecord, say: Wording) -> str:
    if model.miss_rate is None:
        return say("methods.never_measured")
    if model.held_out:
        return say("methods.held_out", n=model.held_out.n, agreed=_agreed(model.held_out, say))
    base = before_teaching(outcome, model.identity)
    if base and base.held_out:
        return say("methods.held_out_before", n=base.held_out.n, agreed=_agreed(base.held_out, say))
    return say("methods.held_out_unknown")


def _learning(outcome: Outcome, model: ModelRecord, say: Wording) -> list[str]:
    """What the model learnt from raters, and how far it was measured."""
    refits = [event for event in outcome.history if isinstance(event, Refitting)]
    own = next((event for event in refits if event.identity == model.identity), None)
    if own is None:
        taught = say("methods.taught", count=model.corrections) if model.corrections else ""
        return [taught, _held_out(outcome, model, say)]
    measured = say("methods.refit_measured", blind=own.blind, target=own.target)
    return [
        say("methods.refitted", refits=refits.index(own) + 1, count=own.decisions),
        say("methods.never_measured") if model.miss_rate is None else measured,
    ]


def _models(outcome: Outcome, say: Wording) -> list[str]:
    counts = outcome.origins.loc[outcome.included.index, "model"].value_counts()
    models = {model.identity: model for model in outcome.models if model.identity in counts}
    sentences = [say("methods.software", version=__version__)]
    for identity, model in models.items():
        about = {"identity": identity, "kind": say(f"kind.{model.kind}"), "count": counts[identity]}
        sentences += [
            say("methods.model" if len(models) == 1 else "methods.one_of_models", **about),
            say("methods.published_data") if model.trained_on.startswith("sst_ja") else "",
            *_learning(outcome, model, say),
        ]
    return sentences


def _flagging(outcome: Outcome, say: Wording) -> list[str]:
    thresholds = list(dict.fromkeys(model.review_threshold for model in records(outcome)))
    shown = [f"{threshold:.3f}".removeprefix("0") for threshold in thresholds if threshold < 1]
    was_everything = any(isinstance(event, SettingsChange) and event.review_everything for event in outcome.history)
    if outcome.settings.review_everything or not shown:
        return [say("methods.flag_everything")]
    limit = shown[0] if len(set(shown)) == 1 else say("methods.thresholds", lowest=min(shown), highest=max(shown))
    return [
        say("methods.flag_rule", threshold=limit),
        say("methods.flag_everything_once") if was_everything or max(thresholds) >= 1 else "",
    ]


def _review(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    """Counts of the answers that were ever flagged, so that rescoring hides no review."""
    answers = outcome.included
    decided, ever = is_decided(answers), outcome.origins.loc[answers.index, "ever_flagged"]
    counts = {"answers": found.answers, "flagged": int(ever.sum()), "reviewed": int((ever & decided).sum())}
    waiting = int((answers["flagged"] & ~decided).sum())
    released = counts["flagged"] - counts["reviewed"] - waiting
    if not counts["flagged"]:
        state = "none_flagged"
    else:
        state = {0: "none_reviewed", counts["flagged"]: "all_reviewed"}.get(counts["reviewed"], "some_reviewed")
    sentences = [
        say(f"methods.{state}", left=waiting + released, **counts),
        say("methods.released", count=released) if released else "",
        say("methods.migrated") if any(isinstance(event, Migration) for event in outcome.history) else "",
    ]
    if not found.by_person:
        return [*sentences, say("methods.unreviewed")]
    share, raters = found.by_person / found.answers, len(rater_numbers(outcome))
    who = say("methods.one_rater") if raters == 1 else say("methods.raters", count=raters)
    return [*sentences, say("methods.reviewed", who=who, count=found.by_person, share=share, changed=outcome.overruled)]


def _raters(outcome: Outcome, say: Wording) -> list[str]:
    numbers, sentences = rater_numbers(outcome), []
    for pair in outcome.pairs:
        if pair.second is not None:
            about = {"first": numbers[pair.first], "second": numbers[pair.second], "n": pair.agreement.n}
            key = "methods.pair_blind" if pair.blind else "methods.pair_open"
            sentences.append(say(key, agreed=_agreed(pair.agreement, say), **about))
    if numbers and not sentences:
        sentences.append(say("methods.no_pairs"))
    disputed = outcome.origins.loc[outcome.included.index, "text"][outcome.included["disputed"]]
    between_raters = [pair.agreement.measures["accuracy"] for pair in outcome.pairs if pair.second is not None]
    if len(disputed) or any(accuracy != 1 for accuracy in between_raters):
        sentences.append(say("methods.settling"))
    if len(disputed):
        sentences.append(say("methods.disputed", count=len(disputed), distinct=disputed.nunique()))
    return sentences


def audit_caveats(audit: Audit, model: ModelRecord, say: Wording) -> list[str]:
    """Why the audit's agreement may not be that of `model` with an independent rater, on the whole study."""
    say = Wording(say.language, (WORDING,))
    caveats = [
        "" if audit.whole_study else say("methods.part_of_study"),
        say("methods.seen", count=audit.seen) if audit.seen else "",
        say("methods.earlier_model", identity=audit.model) if audit.model != model.identity else "",
        say("methods.taught_sample") if audit.taught else "",
    ]
    return list(filter(None, caveats))


def _audit(check: AuditCheck, outcome: Outcome, say: Wording) -> list[str]:
    audit, numbers = check.audit, rater_numbers(outcome)
    who = say("methods.rater", number=numbers[audit.rater]) if len(numbers) > 1 else say("methods.the_rater")
    if check.standing != "held_out":
        return [say(f"methods.audit_{check.standing}", who=who, n=audit.agreement.n)]
    key = "methods.audit" if audit.whole_study else "methods.audit_of_part"
    sentence = say(key, who=who, n=audit.agreement.n, agreed=_agreed(audit.agreement, say))
    return [sentence, *audit_caveats(audit, outcome.model, say)]


def _file(check: FileCheck, say: Wording) -> list[str]:
    if check.agreement is None or check.standing != "held_out":
        return [say(f"methods.file_{check.standing}")]
    return [
        say("methods.file", n=check.agreement.n, agreed=_agreed(check.agreement, say)),
        say("methods.file_without", count=check.trained) if check.trained else "",
        say("methods.file_taught", count=check.taught) if check.taught else "",
    ]


def sentences(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    """The sentences in their order. Some are empty."""
    audits = [sentence for check in found.audits for sentence in _audit(check, outcome, say)]
    scoring = _models(outcome, say) + _flagging(outcome, say) + _review(outcome, found, say)
    return scoring + _raters(outcome, say) + audits + (_file(found.file, say) if found.file else [])
