"""Scoring whole files in the public app. The result is held in memory, briefly, for the downloads."""

from pathlib import Path
from typing import Any

import gradio as gr

from sst_hf.app import intake
from sst_hf.app.context import PRIVATE, Context, Page, panel
from sst_hf.app.study_tab import overview
from sst_hf.app.transfer import download_buttons
from sst_hf.errors import InputError
from sst_hf.studies import scoring
from sst_hf.studies.outcome import Outcome
from sst_hf.tables import Reading


def build(context: Context, page: Page) -> None:
    def accept(name: str, reading: Reading | Path, *_: Any) -> tuple[list[str], Outcome]:
        assert isinstance(reading, Reading)
        return [], scoring.unreviewed(name, reading.answers, context.model)

    def find(outcome: Outcome | None, request: gr.Request) -> tuple[Outcome, None]:
        if outcome is None:
            raise InputError("The result has been deleted. Drop the files again.")
        return outcome, None

    def show(outcome: Outcome | None, language: str) -> tuple[Any, str]:
        return gr.update(visible=outcome is not None), overview(outcome, language) if outcome else ""

    held = gr.State(time_to_live=intake.HELD_SECONDS)
    events = intake.build(context, page, accept, gr.State(), held)
    with gr.Row(visible=False) as downloads:
        download_buttons(page, held, find)
    shown = panel(elem_id="overview")
    for trigger in [page.language.change, *(event.then for event in events)]:
        trigger(show, [held, page.language], [downloads, shown], **PRIVATE)
