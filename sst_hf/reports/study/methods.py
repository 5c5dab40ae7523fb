"""A Methods paragraph that says what was done in this study, and no more. It holds its own caveats."""

import re
from collections import Counter

from sst_hf.reports.page import REPORT_WORDING
from sst_hf.reports.study import methods_scoring
from sst_hf.reports.study.findings import MOST_NAMES, Sample
from sst_hf.reports.study.methods_scoring import WORDING, audit_caveats
from sst_hf.reports.study.notation import decimal, kappa, with_interval
from sst_hf.reports.study.statistics import Statistics
from sst_hf.scoring import cautions
from sst_hf.scoring.totals import is_decided
from sst_hf.studies.history import Withdrawal
from sst_hf.studies.keys import answer_key
from sst_hf.studies.outcome import Outcome
from sst_hf.wording import Wording

__all__ = ["audit_caveats", "kappa", "methods", "without_ids"]


def without_ids(text: str, participant: str, outcome: Outcome) -> str:
    """A reason typed about `participant`, with … for anyone's ID. Others' short numbers are taken as numbers."""
    typed = answer_key(text)
    names = [name for name in outcome.answers["participant"].unique() if answer_key(name) in typed]
    for name in sorted(names, key=len, reverse=True):
        if name.strip() and (name == participant or not re.fullmatch(r"[1-9]\d?|[A-Za-z]", name)):
            spellings = "|".join(map(re.escape, [name, answer_key(name)]))
            text = re.sub(rf"(?<![0-9A-Za-z])(?:{spellings})(?![0-9A-Za-z])", "…", text, flags=re.IGNORECASE)
    return text


def _counted(counts: Counter[str], say: Wording) -> str:
    return say("methods.and").join(say("methods.count", name=name, count=count) for name, count in counts.items())


def _participants(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    instrument, people = outcome.instrument, found.people
    facts = {"items": len(instrument.items), "lowest": instrument.scale[0], "highest": instrument.scale[-1]}
    reasons = outcome.answers.drop_duplicates("participant").set_index("participant")["exclusion_reason"]
    excluded = Counter(without_ids(reason, name, outcome) for name, reason in reasons[reasons != ""].items())
    withdrawn = sum(isinstance(event, Withdrawal) for event in outcome.history)
    sentences = [
        say("methods.sst" if instrument.is_sst else "methods.test", name=instrument.name, people=len(reasons), **facts),
        say("methods.withdrawn", count=withdrawn) if withdrawn else "",
    ]
    if excluded:
        listed = _counted(excluded, say)
        sentences.append(say("methods.excluded", count=excluded.total(), reasons=listed, left=found.participants))
    groups = Counter(people.drop_duplicates("participant").get("group", []))
    if 1 < len(groups) <= MOST_NAMES:
        named = Counter({name or say("methods.no_group"): count for name, count in sorted(groups.items())})
        sentences.append(say("methods.groups", groups=_counted(named, say)))
    if len(people) > found.participants:
        repeated = int((people["participant"].value_counts() > 1).sum())
        sentences.append(say("methods.repeated", count=repeated, protocols=len(people)))
    if 1 < len(found.sessions) <= MOST_NAMES:
        sizes = Counter({name: int((people["session"] == name).sum()) for name in found.sessions})
        sentences.append(say("methods.sessions", sessions=_counted(sizes, say)))
    return sentences


def _blanks_and_cautions(outcome: Outcome, found: Statistics, say: Wording) -> list[str]:
    answers, people = outcome.included, found.people
    blank = answers["note"] == "empty"
    rule = "methods.blanks_zero" if outcome.settings.blanks == "zero" else "methods.blanks"
    decided, incomplete = int((blank & is_decided(answers)).sum()), int(people["total"].isna().sum())
    sentences = [
        say(rule, count=int(blank.sum()), lowest=outcome.instrument.scale[0]),
        say("methods.blanks_decided", count=decided) if decided else "",
        say("methods.incomplete", count=incomplete, protocols=len(people)) if incomplete else "",
    ]
    if found.cautioned:
        given = people.loc[people["total"].notna() & (people["caution"] != ""), "caution"]
        reasons = Counter(say(f"caution.{key}") for keys in given for key in keys.split(cautions.SEPARATOR))
        lowered = Counter({reason[:1].lower() + reason[1:]: count for reason, count in reasons.items()})
        sentences.append(say("methods.cautioned", count=found.cautioned, reasons=_counted(lowered, say)))
    return sentences


def _sample(sample: Sample, opening: str, say: Wording) -> list[str]:
    totals, consistency = sample.totals, sample.reliability
    if totals.n < 2:
        return []
    sentences = [say("methods.totals", opening=opening, mean=decimal(totals.mean), sd=decimal(totals.sd), n=totals.n)]
    if consistency:
        omega = say("methods.omega", omega=with_interval(consistency.omega)) if consistency.omega else ""
        sem = with_interval(consistency.sem, bounded=False)
        sentences.append(say("methods.alpha", alpha=with_interval(consistency.alpha), omega=omega, sem=sem))
    return sentences


def _results(found: Statistics, say: Wording) -> list[str]:
    opening = "methods.earliest" if len(found.people) > found.participants else "methods.everyone"
    sentences = []
    for findings, key in ((found.findings, opening), (found.uncautioned, "methods.uncautioned")):
        if findings is None:
            continue
        sentences += _sample(findings.everyone, say(key), say)
        for pair in findings.session_pairs[:1]:
            both = pair.retests["total"]
            if both.correlation.r and both.absolute:
                figures = {"r": with_interval(both.correlation.r), "icc": with_interval(both.absolute)}
                gain = with_interval(both.gain.points, bounded=False)
                about = {"first": pair.first, "second": pair.second, "n": both.correlation.n}
                sentences.append(say("methods.retest", gain=gain, **figures, **about))
    return sentences


def methods(outcome: Outcome, found: Statistics, language: str) -> str:
    """The paragraph, in "ja" or "en"."""
    say = Wording(language, (REPORT_WORDING, WORDING, cautions.WORDING))
    sentences = _participants(outcome, found, say)
    if found.answers:
        sentences += methods_scoring.sentences(outcome, found, say)
        sentences += _blanks_and_cautions(outcome, found, say) + _results(found, say)
    return ("" if language == "ja" else " ").join(filter(None, sentences))
