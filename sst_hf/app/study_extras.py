"""For an open study: one person's sheet, and joining other measures from a file."""

from typing import Any

import gradio as gr

from sst_hf.app.context import PERSON_WORDING, PRIVATE, Context, Page, explaining, notice, panel
from sst_hf.app.person_tab import printable
from sst_hf.app.transfer import busy, drop_zone, end_working, on_disk, received
from sst_hf.errors import InputError
from sst_hf.reports.study.sheet import person_sheet
from sst_hf.studies.measures import read_measures
from sst_hf.studies.outcome import outcome
from sst_hf.studies.people import join_measures
from sst_hf.wording import Message


def _sheet(context: Context, page: Page, study: gr.Textbox) -> Any:
    def make(name: str, participant: str, session: str, language: str, request: gr.Request) -> str:
        found = outcome(context.folder_for(request).open(name), agreement=False)
        return printable(person_sheet(found, participant or "", language, (session or "").strip()), language)

    with page.labelled(gr.Accordion, "person.sheet", open=False):
        with gr.Row():
            who = [page.labelled(gr.Textbox, f"person.{key}", max_lines=1) for key in ("whose", "up_to")]
        button = page.button("person.make", elem_id="make-study-sheet")
        shown = panel(elem_id="study-sheet")
    busy(button, explaining(make, shown), [study, *who, page.language], shown)
    return shown


def _measures(context: Context, page: Page, study: gr.Textbox) -> Any:
    def join(event: gr.EventData, request: gr.Request, name: str, column: str, sheet: str, language: str) -> str:
        opened = context.folder_for(request).open(name)
        with on_disk(received(event, context)) as paths:
            if len(paths) > 1:
                raise InputError(Message(PERSON_WORDING, "join.one_file", {}))
            found = read_measures(paths[0], outcome(opened, agreement=False), column or None, sheet or None)
        join_measures(opened, found.table)
        return notice(*(remark.say(language) for remark in found.remarks))

    with page.labelled(gr.Accordion, "join", open=False):
        zone = drop_zone(context, page, "drop.measures", elem_id="drop-measures")
        with gr.Row():
            options = [page.labelled(gr.Textbox, f"join.{key}", max_lines=1) for key in ("id", "sheet")]
        told = panel(elem_id="joined")
    end_working(zone.upload(explaining(join, told), [study, *options, page.language], told, **PRIVATE))
    return told


def build(context: Context, page: Page, study: gr.Textbox) -> list[Any]:
    """Lay out both. Returns the places that show their results, which must be emptied when the study changes."""
    return [_sheet(context, page, study), _measures(context, page, study)]
