"""The review desk's server side. `static/desk.js` holds the next cards, and sends each decision as it is made."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import gradio as gr
import msgspec
import pandas as pd

from sst_hf.app.context import Context, item_label, wording
from sst_hf.columns import REASONS
from sst_hf.errors import SSTError
from sst_hf.reports.study.methods import audit_caveats, kappa
from sst_hf.scoring.reasons import add_reasons
from sst_hf.studies import audit, cards, messages, scoring
from sst_hf.studies.decisions import Decision, Undo, record
from sst_hf.studies.study import Study

BATCH = 100
UNDOABLE = 30  # decisions from before the page was opened


@dataclass(frozen=True)
class Question:
    """What the page asks for."""

    action: str
    study: str
    language: str = "en"
    reviewer: str = ""
    mode: str = "review"
    changes: Sequence[dict[str, Any]] = ()  # the fields of a `Decision`, or with `undo` those of an `Undo`
    held: Sequence[int] = ()  # the cards in the page's pile
    skipped: Sequence[int] = ()
    by_item: bool = True
    query: str = ""
    item: str = ""


Reply = dict[str, Any]  # as JSON, with each action's own keys


class Desk:
    def __init__(self, context: Context) -> None:
        self.context = context

    def answer(self, asked: Question, request: gr.Request) -> Reply:
        """Do what the page asks. A fault comes back as `error`, for the page to show."""
        actions = {"open": self._open, "save": self._save, "deal": self._deal, "find": self._find, "draw": self._draw}
        try:
            if not asked.study:
                return {"words": wording(asked.language).unformatted("desk.")}
            study = self.context.folder_for(request).open(asked.study)
            reply = actions[asked.action](study, asked)
            sample = cards.blind_progress(study, asked.reviewer)
            return reply | {
                "progress": asdict(cards.progress(study)) | {"audit": sample.cards, "audit_left": sample.left}
            }
        except SSTError as error:
            return {"error": error.say(asked.language)}

    def _open(self, study: Study, asked: Question) -> Reply:
        say, instrument = wording(asked.language), study.instrument
        rubric = self.context.rubric if study.fits(self.context.instrument) else None
        criteria: dict[str, list[tuple[int, str]]] = {}
        if rubric is not None:
            for item, score, text in rubric[["item", "points", "criterion"]].drop_duplicates().itertuples(index=False):
                criteria.setdefault(item, []).append((int(score), text))
        return {
            "words": say.unformatted("desk."),
            "notes": say.unformatted("note."),
            "path": str(study.path),
            "scale": instrument.scale,
            "items": [(item.id, item_label(item)) for item in instrument.items],
            "criteria": list(criteria.items()),
            "no_rubric": "" if rubric is not None else say("rubric.sst" if instrument.is_sst else "rubric.other"),
            "measured": study.model.miss_rate is not None,
            "history": {
                source: cards.last_decided(study, source, asked.reviewer, UNDOABLE) for source in ("review", "audit")
            },
        }

    def _save(self, study: Study, asked: Question) -> Reply:
        changes = [Undo(one["token"]) if one.get("undo") else msgspec.convert(one, Decision) for one in asked.changes]
        refused = record(study, changes)
        return {
            "waiting": cards.still_waiting(study, asked.held, asked.reviewer, blind=asked.mode == "audit"),
            "refused": messages.say("decision.overtaken", count=len(refused)).say(asked.language) if refused else "",
        }

    def _deal(self, study: Study, asked: Question) -> Reply:
        if asked.mode == "review":
            dealt = cards.flagged(study, BATCH, asked.by_item, asked.skipped, asked.reviewer)
            return {"cards": self._with_reasons(study, dealt)}
        dealt = cards.blind(study, asked.reviewer, "audit", BATCH)
        if dealt:
            return {"cards": dealt}  # agreement so far would give the model's scores away
        say, lines = wording(asked.language), []
        for audited in audit.audits(study):
            agreed = audited.agreement
            result = say("audit.result", kappa=kappa(agreed), n=agreed.n, accuracy=agreed.accuracy)
            lines += [f"{audited.rater}: {result}", *audit_caveats(audited, study.model, say)]
        return {"cards": [], "agreement": "\n".join(lines) or None}

    def _find(self, study: Study, asked: Question) -> Reply:
        found = cards.find(study, asked.query, asked.item, BATCH + 1, asked.reviewer)
        return {"found": found[:BATCH], "more": len(found) > BATCH}

    def _draw(self, study: Study, asked: Question) -> Reply:
        return {"drawn": audit.draw(study)}

    def _with_reasons(self, study: Study, dealt: list[cards.Card]) -> list[cards.Card]:
        model = scoring.own_model(study, self.context.model) if dealt else None
        if model is None:
            return dealt
        reasons = add_reasons(model, pd.DataFrame(dealt), self.context.rubric)[REASONS].to_dict("records")
        return [card | found for card, found in zip(dealt, reasons, strict=True)]
