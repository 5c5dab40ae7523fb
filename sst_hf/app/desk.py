"""The review desk's server side. `static/modules/desk.js` holds the next cards, and sends each decision as it is made.

It has a route of its own, so that the page can save what a killed app left behind, whichever tab is open.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal, cast

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from sst_hf.app.access import LockedError
from sst_hf.app.context import Context, item_label, said, wording
from sst_hf.app.desk_texts import agreement_table, explained
from sst_hf.app.own_tests.learning import LearningStudy
from sst_hf.app.study_sections import CLOSED
from sst_hf.errors import SSTError
from sst_hf.studies import audit, cards, decisions, messages
from sst_hf.studies.decisions import BLIND_SOURCES, Decision, Undo
from sst_hf.studies.study import Study

BATCH = 100


@dataclass(frozen=True)
class Question:
    """What the page asks for."""

    action: Literal["open", "save", "deal", "find", "draw", "undo", "agreement"]
    study: str
    language: str = "en"
    reviewer: str = ""
    mode: Literal["review", "disputes", "search", "blind", "agreement"] = "review"
    scope: cards.Scope = "audit"  # of the mode "blind"
    changes: Sequence[dict[str, Any]] = ()  # the fields of a `Decision`, or with `undo` those of an `Undo`
    held: Sequence[int] = ()  # the cards in the page's pile
    skipped: Sequence[int] = ()
    by_item: bool = True
    query: str = ""
    item: str = ""


Reply = dict[str, Any]  # as JSON, with each action's own keys


def _blind(card: cards.Card) -> Reply:
    return {"id": card["id"], "item": card["item"], "response": card["response"], "blind": True}


def _change(sent: dict[str, Any]) -> Decision | Undo:
    """The browser keeps a decision's card as `id`, and its score as `score`."""
    if sent.get("undo"):
        return msgspec.convert(sent, Undo)
    return msgspec.convert(sent | {"text": sent.get("id"), "person_score": sent.get("score")}, Decision)


class Desk:
    def __init__(self, context: Context) -> None:
        self.context = context

    def answer(self, asked: Question, request: Request) -> Reply:
        """Do what the page asks. A fault comes back as `error`, for the page to show."""
        words = {"words": wording(asked.language).unformatted("desk.")} if asked.action == "open" else {}
        try:
            folder = self.context.folder_for(request)
            if asked.study in ("", CLOSED):
                return words
            study = folder.open(asked.study)
            reply: Reply = getattr(self, f"_{asked.action}")(study, asked)
            progress = asdict(cards.progress(study))
            if asked.mode == "blind":
                scope = cards.blind_progress(study, asked.reviewer, asked.scope)
                progress |= {"blind": scope.cards, "blind_left": scope.left}
            learner = LearningStudy.of(self.context, study) if asked.mode == "review" else None
            return words | reply | {"progress": progress, "notice": learner.notice(asked.language) if learner else ""}
        except SSTError as error:
            return words | {"error": said(error, asked.language), "locked": isinstance(error, LockedError)}

    def _open(self, study: Study, asked: Question) -> Reply:
        say, instrument, rubric = wording(asked.language), study.instrument, self.context.rubric
        criteria: dict[str, list[tuple[int, str]]] = {}
        if rubric is not None:
            for item, score, text in rubric[["item", "points", "criterion"]].drop_duplicates().itertuples(index=False):
                criteria.setdefault(item, []).append((int(score), text))
        return {
            "name": study.name,
            "path": str(study.path),
            "scale": instrument.scale,
            "items": [(item.id, item_label(item)) for item in instrument.items],
            "criteria": list(criteria.items()),
            "no_rubric": "" if rubric is not None else say("rubric.sst" if instrument.is_sst else "rubric.other"),
            "measured": study.model.miss_rate is not None,
            "learns": LearningStudy.of(self.context, study) is not None,
            "raters": decisions.raters(study),
        }

    def _save(self, study: Study, asked: Question) -> Reply:
        refused = decisions.record(study, [_change(sent) for sent in asked.changes])
        learner = LearningStudy.of(self.context, study) if asked.mode == "review" else None
        return {
            "redeal": learner is not None and learner.refit_if_due(),
            "waiting": cards.still_waiting(study, asked.held, asked.reviewer, blind=asked.mode == "blind"),
            "refused": messages.say("decision.overtaken", count=len(refused)).say(asked.language) if refused else "",
        }

    def _deal(self, study: Study, asked: Question) -> Reply:
        if asked.mode == "blind":
            dealt = cards.blind(study, asked.reviewer, asked.scope, BATCH)
            done = not dealt and cards.blind_progress(study, asked.reviewer, asked.scope).cards
            # Agreement so far would give the others' scores away.
            return {"cards": list(map(_blind, dealt)), **(self._agreement(study, asked) if done else {})}
        learner = LearningStudy.of(self.context, study)
        if learner and asked.mode == "review":
            mixed = learner.deal(asked.skipped, asked.reviewer)
            shown = [cast(cards.Card, card) for card in mixed if not card.get("blind")]
            by_id = {card["id"]: card for card in explained(self.context, study, shown, asked.language)}
            return {"cards": [by_id.get(card["id"], card) for card in mixed]}
        if asked.mode == "disputes":
            dealt = cards.disputed(study, BATCH + len(asked.skipped), asked.reviewer)
            dealt.sort(key=lambda card: card["id"] in asked.skipped)
        else:
            dealt = cards.flagged(study, BATCH, asked.by_item, asked.skipped, asked.reviewer)
        return {"cards": explained(self.context, study, dealt, asked.language)}

    def _find(self, study: Study, asked: Question) -> Reply:
        found = cards.find(study, asked.query, asked.item, BATCH + 1, asked.reviewer)
        return {"found": found[:BATCH], "more": len(found) > BATCH}

    def _draw(self, study: Study, asked: Question) -> Reply:
        return {"drawn": audit.draw(study)}

    def _agreement(self, study: Study, asked: Question) -> Reply:
        return {"agreement": asdict(agreement_table(study, wording(asked.language)))}

    def _undo(self, study: Study, asked: Question) -> Reply:
        """Take back the rater's last action. Its card comes back too, if it was decided in this mode."""
        say, undone = wording(asked.language), decisions.undo_last(study, asked.reviewer)
        if undone is None:
            return {"told": say("undone.nothing")}
        if "workbook" in undone.source:
            return {"told": say("undone.import", count=len(undone.texts))}
        found = cards.by_id(study, undone.texts[:1], asked.reviewer)
        if not found:
            return {"told": say("undone.one")}
        reply: Reply = {"told": say("undone.answer", response=found[0]["response"].strip() or say("note.empty"))}
        made_in = "blind" if undone.source in BLIND_SOURCES else "search" if undone.source == "search" else "review"
        if made_in == ("review" if asked.mode == "disputes" else asked.mode) != "search":
            hidden = undone.source != "review"
            reply["card"] = _blind(found[0]) if hidden else explained(self.context, study, found, asked.language)[0]
        return reply


def route(context: Context) -> Route:
    """`desk`, beside the page: it takes a `Question` as JSON, and gives the `Reply`."""

    async def desk(request: Request) -> Response:
        try:
            asked = msgspec.json.decode(await request.body(), type=Question)
            return JSONResponse(await run_in_threadpool(Desk(context).answer, asked, request))
        except msgspec.DecodeError as error:
            return JSONResponse({"error": str(error)}, status_code=400)

    return Route("/desk", desk, methods=["POST"])
