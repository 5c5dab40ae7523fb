"""Taking in files of answers, and asking on the page what an ambiguous one means."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import gradio as gr

from sst_hf.app.access import LockedError
from sst_hf.app.context import PRIVATE, Context, Page, notice, render, said, wording
from sst_hf.app.forms import Fields, fields_of, form_panel, on_submit
from sst_hf.app.transfer import Upload, drop_zone, end_working, received
from sst_hf.errors import AmbiguousInputError, InputError, SSTError
from sst_hf.tables import Reading, ReadOptions
from sst_hf.wording import Wording

HELD_SECONDS = 900
TYPED = (
    *("session", "group", "session_column", "group_column", "sheet", "participant_column", "item_column"),
    *("response_column", "score_column", "question_columns", "item_order", "keep"),
)
TICKED = ("blanks", "trust_reading")
ONLY_ASKED = ("repeats", "unknown_items")


@dataclass(frozen=True)
class Pending:
    """Files that wait, in memory only, for the user's next answer."""

    upload: Upload
    typed: dict[str, str]  # by the names of `ReadOptions`
    fields: Fields = field(default_factory=dict)  # of the last form that was not a question about the reading

    @property
    def options(self) -> ReadOptions:
        given: dict[str, Any] = {name: value for name, value in self.typed.items() if value}
        columns = given.get("keep", "").replace("、", ",").replace("，", ",").split(",")
        given["keep"] = [column.strip() for column in columns if column.strip()]
        given["blanks"] = "zero" if "blanks" in given else None
        given["trust_reading"] = "trust_reading" in given
        return ReadOptions(**given)

    def after(self, fields: Fields) -> "Pending":
        """With a form's answers. Its fields that are named for an option set that option."""
        if "asked" not in fields:
            typed = {name: fields[name].strip() for name in TYPED if name in fields}
            return Pending(self.upload, self.typed | typed, fields)
        if fields.get("do") == "insist":
            return replace(self, typed=self.typed | {"trust_reading": "yes"})
        answer = fields.get("typed", "").strip() or fields.get("choice", "")
        if not answer or fields["asked"] not in (*TYPED, *TICKED, *ONLY_ASKED):
            return self
        return replace(self, typed=self.typed | {fields["asked"]: answer})


@dataclass(frozen=True)
class Shown:
    """What has become of some files."""

    html: str
    output: str | None = None  # a new value for the intake's output
    waiting: Pending | None = None  # if `html` has a form about them


# Takes the files further. It gets the language, the value of the intake's output, and the request.
Step = Callable[[Pending, str, str, gr.Request], Shown]


@dataclass(frozen=True)
class Intake:
    told: gr.HTML
    pending: gr.State
    events: list[Any]  # after which the output may have changed

    def cleared(self, html: str = "") -> dict[Any, Any]:
        """The updates that forget any waiting files, and show `html` in place of what was said of them."""
        return {self.told: html, self.pending: None}


def understood(context: Context, reading: Reading, say: Wording) -> str:
    """The sentence that counts what was read. It refuses more answers than the app takes."""
    answers = reading.answers
    if len(answers) > context.limits.answers:
        values = {"count": len(answers), "limit": context.limits.answers}
        raise InputError(say("too_many", **values))
    return say("understood", participants=answers["participant"].nunique(), answers=len(answers))


def _question(error: AmbiguousInputError, waiting: Pending, language: str) -> str:
    return render(
        "question.html",
        language,
        problem=said(error, language),
        error=error,
        open_ended=error.option in TYPED,
        contradicted=error.option in ("item_order", "response_column") and bool(waiting.typed.get(error.option)),
    )


def _take(step: Step, waiting: Pending, language: str, value: str, request: gr.Request) -> Shown:
    try:
        return step(waiting, language, value, request)
    except LockedError as error:
        return Shown(notice(said(error, language), kind="warning locked"))
    except SSTError as error:
        if isinstance(error, AmbiguousInputError) and error.option in (*TYPED, *TICKED, *ONLY_ASKED):
            return Shown(_question(error, waiting, language), waiting=waiting)
        return Shown(notice(wording(language)("unreadable"), kind="error", detail=said(error, language)))


def build(context: Context, page: Page, step: Step, output: gr.Textbox) -> Intake:
    """Lay out the drop zone, the reading options, and the place for questions."""
    zone = drop_zone(context, page, "drop.public" if context.public else "drop.answers", elem_id="drop-answers")
    with page.labelled(gr.Accordion, "options", open=False):
        page.note("options.note")
        with gr.Column(elem_id="options"):
            boxes = {name: page.labelled(gr.Textbox, f"option.{name}", max_lines=1) for name in TYPED}
        boxes |= {name: page.labelled(gr.Checkbox, f"option.{name}", container=False) for name in TICKED}
    told = form_panel(elem_id="understood")
    pending = gr.State(time_to_live=HELD_SECONDS)

    def show(shown: Shown) -> dict[Any, Any]:
        updates = {told: shown.html, pending: shown.waiting}
        if shown.output is not None:
            updates[output] = shown.output
        if shown.output is not None and shown.waiting is None:  # the next files may be another session's
            updates |= {box: False if name in TICKED else "" for name, box in boxes.items()}
        return updates

    def dropped(event: gr.EventData, request: gr.Request, language: str, value: str, *given: Any) -> dict[Any, Any]:
        try:
            upload = received(event, context)
        except InputError as error:
            return show(Shown(notice(said(error, language), kind="error")))
        typed = {name: str(text or "").strip() for name, text in zip(boxes, given, strict=True)}
        return show(_take(step, Pending(upload, typed), language, value, request))

    def answered(
        event: gr.EventData, request: gr.Request, waiting: Pending | None, language: str, value: str
    ) -> dict[Any, Any]:
        fields, say = fields_of(event), wording(language)
        if fields.get("do") == "cancel":
            return show(Shown(notice(say("cancelled"), kind="plain")))
        if waiting is None:
            return show(Shown(notice(say("question.expired"), kind="error")))
        return show(_take(step, waiting.after(fields), language, value, request))

    def translated(waiting: Pending | None, language: str, value: str, request: gr.Request) -> Any:
        return show(_take(step, waiting, language, value, request)) if waiting else gr.skip()

    inputs, outputs = [pending, page.language, output], [told, pending, output, *boxes.values()]
    upload = zone.upload(dropped, [page.language, output, *boxes.values()], outputs, **PRIVATE)
    end_working(upload)
    page.language.change(translated, inputs, outputs, **PRIVATE)
    return Intake(told, pending, [upload, on_submit(told, answered, inputs, outputs)])
