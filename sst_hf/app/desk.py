"""The review desk's server side. `static/desk.js` holds the next cards, and sends each decision as it is made."""

from dataclasses import asdict
from typing import Any

import gradio as gr
import pandas as pd

from sst_hf.app.context import Context, item_label, wording
from sst_hf.errors import SSTError
from sst_hf.reports.study.methods import audit_caveats, kappa
from sst_hf.scoring.reasons import add_reasons
from sst_hf.studies import audit, cards, decisions, workflow
from sst_hf.studies.study import Study

BATCH = 100
UNDOABLE = 30  # decisions from before the page was opened

Message = dict[str, Any]


class Desk:
    def __init__(self, context: Context) -> None:
        self.context = context

    def answer(self, message: Message, request: gr.Request) -> Message:
        """Do what the page asks. A fault comes back as `error`, for the page to show."""
        actions = {"open": self._open, "save": self._save, "deal": self._deal, "find": self._find, "draw": self._draw}
        try:
            if not message["study"]:
                return {"words": wording(message["language"]).unformatted("desk.")}
            study = self.context.shelf(request).open(message["study"])
            return actions[message["action"]](study, message) | {"progress": asdict(cards.progress(study))}
        except SSTError as error:
            return {"error": str(error)}

    def _open(self, study: Study, message: Message) -> Message:
        say, instrument = wording(message["language"]), study.instrument
        rubric = self.context.rubric if workflow.fits(study, self.context.model) else None
        criteria: dict[str, list[tuple[int, str]]] = {}
        if rubric is not None:
            for item, score, text in rubric[["item", "points", "criterion"]].drop_duplicates().itertuples(index=False):
                criteria.setdefault(item, []).append((int(score), text))
        reviewer = decisions.reviewer_name(message["reviewer"])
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
                source: cards.last_decided(study, source, reviewer, UNDOABLE) for source in ("review", "audit")
            },
        }

    def _save(self, study: Study, message: Message) -> Message:
        changes = message["changes"]
        made = [
            decisions.Decision(change["id"], change["score"], change["source"], change["reviewer"], change["token"])
            for change in changes
            if not change.get("undo")
        ]
        decisions.record(study, made, undo=[change["token"] for change in changes if change.get("undo")])
        return {"waiting": cards.still_waiting(study, message["held"], message["mode"] == "audit")}

    def _deal(self, study: Study, message: Message) -> Message:
        if message["mode"] == "review":
            dealt = cards.flagged(study, BATCH, message["by_item"], message["skipped"])
            return {"cards": self._with_reasons(study, dealt)}
        if dealt := cards.blind(study, BATCH):
            return {"cards": dealt}  # agreement so far would give the model's scores away
        agreed = audit.agreement(study.path, study.instrument.scale)
        if agreed is None:
            return {"cards": []}
        say = wording(message["language"])
        lines = [say("audit.result", kappa=kappa(agreed), **agreed), *audit_caveats(agreed, study.model, say)]
        return {"cards": [], "agreement": "\n".join(lines)}

    def _find(self, study: Study, message: Message) -> Message:
        found = cards.find(study, message["query"], message["item"], BATCH + 1)
        return {"found": found[:BATCH], "more": len(found) > BATCH}

    def _draw(self, study: Study, message: Message) -> Message:
        return {"drawn": audit.draw(study.path)}

    def _with_reasons(self, study: Study, dealt: list[cards.Card]) -> list[cards.Card]:
        if not dealt or (model := workflow.own_model(study, self.context.model)) is None:
            return dealt
        return list(add_reasons(model, pd.DataFrame(dealt), self.context.rubric).to_dict("records"))
