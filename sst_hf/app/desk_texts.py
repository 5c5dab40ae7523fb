"""What the desk says of an answer, and of how the raters agree, in the page's language."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from sst_hf.app.context import Context, caution_texts, wording
from sst_hf.columns import REASONS
from sst_hf.reports.study.methods import audit_caveats, kappa
from sst_hf.scoring.reasons import add_reasons
from sst_hf.statistics.agreement import Agreement
from sst_hf.studies import audit, raters, scoring
from sst_hf.studies.cards import Card
from sst_hf.studies.study import Study
from sst_hf.wording import Wording


def _why_flagged(card: Card, threshold: float, everything: bool, say: Wording) -> list[str]:
    note = f"note.{card['note']}"
    why = [say(note) if note in say else card["note"]] if card["note"] else []
    if not why and card["confidence"] < threshold:
        why.append(say("why.unsure"))
    why += [say("why.caution", reason=reason) for reason in caution_texts(card["caution"], say)]
    return why or ([say("why.everything")] if everything else [])


def explained(context: Context, study: Study, dealt: list[Card], language: str) -> list[dict[str, Any]]:
    """The cards with `why` each is to be reviewed, and with `REASONS` if the model that scored it is at hand."""
    say, threshold, everything = wording(language), study.model.review_threshold, study.settings.review_everything
    shown = [{**card, "why": _why_flagged(card, threshold, everything, say)} for card in dealt]
    model = scoring.own_model(study, context.model) if dealt else None
    if model is not None:
        reasons = add_reasons(model, pd.DataFrame(dealt), context.rubric, say.language)[REASONS].to_dict("records")
        for card, found in zip(shown, reasons, strict=True):
            card.update(found if card["model"] == model.identity else {})
    return shown


@dataclass(frozen=True)
class AgreementTable:
    head: list[str]
    rows: list[list[str]]
    notes: list[str]


def _figures(agreed: Agreement) -> list[str]:
    return [f"{agreed.n:,}", f"{agreed.accuracy:.1%}", "–" if agreed.measures["cohen_kappa"] is None else kappa(agreed)]


def agreement_table(study: Study, say: Wording) -> AgreementTable:
    """Each rater's audit of the model, and then each pair of scorers on whatever both have scored."""
    rows, notes, model = [], [], study.model
    for one in audit.audits(study):
        who = say("agreed.who", first=one.rater, second=say("agreed.model"))
        rows.append([who, say("agreed.sample"), *_figures(one.agreement)])
        caveats = [*audit_caveats(one, model, say), *([] if one.whole_study else [say("agreed.earlier_batches")])]
        notes += [f"{one.rater}: {caveat}" for caveat in caveats]
    for pair in raters.pairs(study):
        who = say("agreed.who", first=pair.first, second=pair.second or say("agreed.model"))
        rows.append([who, say("agreed.blind" if pair.blind else "agreed.open"), *_figures(pair.agreement)])
    head = [say(f"agreed.{key}") for key in ("scorers", "answers", "n", "share", "kappa")]
    return AgreementTable(head, rows, [*notes, say("agreed.note" if rows else "agreed.nothing")])
