"""Taking in files of answers, and asking on the page what an ambiguous one means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import gradio as gr

from sst_hf.app.context import PRIVATE, Context, Page, notice, panel, wording
from sst_hf.app.transfer import Upload, busy, drop_zone, end_working, on_disk, received
from sst_hf.errors import AmbiguousInputError, InputError, SSTError
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.reading import name_for, read_for
from sst_hf.tables import Reading, ReadOptions

OPTIONS = [option.name for option in fields(ReadOptions)]
HELD_SECONDS = 900

# From the study's name, its reading or review file, the language, a further input and the request: the sentences to
# show, and the new value of the output
Accept = Callable[[str, Reading | Path, str, Any, gr.Request], tuple[list[str], Any]]


@dataclass(frozen=True)
class Pending:
    """Files that wait, in memory only, for the answer to a question."""

    upload: Upload
    options: dict[str, str] = field(default_factory=dict)
    asked: str = ""


def _read(context: Context, paths: Sequence[Path], typed: dict[str, str]) -> Reading:
    options: dict[str, Any] = {name: value for name, value in typed.items() if value}
    options["keep"] = [column.strip() for column in options.get("keep", "").split(",") if column.strip()]
    reading = read_for(context.model, paths, ReadOptions(**options))
    if len(reading.answers) > (limit := context.limits.answers):
        raise InputError(f"There are {len(reading.answers):,} answers, and the app's limit is {limit:,}.")
    return reading


def build(context: Context, page: Page, accept: Accept, further: Any, output: Any, beside: Any = None) -> list[Any]:
    """`beside` is shown below the drop zone. Returns the events after which `output` may have changed."""
    zone = drop_zone(context, page, "drop.public" if context.public else "drop.answers", elem_id="drop-answers")
    if beside is not None:
        beside.render()
    with page.labelled(gr.Accordion, "options", open=False):
        page.note("options.note")
        with gr.Column(elem_id="options"):
            typed = [page.labelled(gr.Textbox, f"option.{name}", max_lines=1) for name in OPTIONS]
    told = panel(elem_id="understood")
    with gr.Row(visible=False, elem_id="question") as question:
        choice = gr.Dropdown(allow_custom_value=True, scale=3, min_width=300)
        settle = page.button("question.settle", variant="primary")
    pending = gr.State(time_to_live=HELD_SECONDS)

    def attempt(waiting: Pending, language: str, value: Any, request: gr.Request) -> dict[Any, Any]:
        say, closed = wording(language), {pending: None, question: gr.update(visible=False)}
        try:
            with on_disk(waiting.upload) as paths:
                if not context.public and len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
                    lines, result = accept("", paths[0], language, value, request)
                    return closed | {told: notice(*lines), output: result}
                reading = _read(context, paths, waiting.options)
            answers = reading.answers
            name = name_for(paths, answers)
            lines, result = accept(name, reading, language, value, request)
        except SSTError as error:
            if not isinstance(error, AmbiguousInputError) or error.option not in OPTIONS:
                return closed | {told: notice(say("unreadable"), kind="error", detail=error.say(language))}
            choices = [(say(f"choice.{one}") if f"choice.{one}" in say else one, one) for one in error.choices]
            asking = say("question"), say(f"ask.{error.option}") if f"ask.{error.option}" in say else ""
            return {
                pending: replace(waiting, asked=error.option),
                told: notice(*asking, kind="warning", detail=error.say(language)),
                question: gr.update(visible=True),
                choice: gr.update(choices=choices, value=None, label=say(f"option.{error.option}")),
            }
        counted = say("understood", participants=answers["participant"].nunique(), answers=len(answers))
        return closed | {told: notice(counted, *lines, detail=reading.say(language)), output: result}

    def dropped(event: gr.EventData, request: gr.Request, language: str, value: Any, *texts: str) -> dict[Any, Any]:
        try:
            upload = received(event, context)
        except InputError as error:
            return {told: notice(str(error), kind="error")}
        options = {name: (text or "").strip() for name, text in zip(OPTIONS, texts, strict=True)}
        return attempt(Pending(upload, options), language, value, request)

    def settled(waiting: Pending | None, chosen: str, language: str, value: Any, request: gr.Request) -> dict[Any, Any]:
        if waiting is None:
            expired = notice(wording(language)("question.expired"), kind="error")
            return {told: expired, question: gr.update(visible=False)}
        return attempt(replace(waiting, options=waiting.options | {waiting.asked: chosen}), language, value, request)

    outputs = [told, question, choice, pending, output]
    upload = zone.upload(dropped, [page.language, further, *typed], outputs, **PRIVATE)
    end_working(upload)
    return [upload, busy(settle, settled, [pending, choice, page.language, further], outputs)]
