"""Scoring in Excel: a workbook for a blind rater, importing scores, and taking an import back."""

import base64
import json
import tempfile
from pathlib import Path
from typing import Any, get_args

import gradio as gr

from sst_hf.app.context import PRIVATE, Context, Page, explaining, notice, panel, said, wording
from sst_hf.app.transfer import busy, drop_zone, end_working, on_disk, plain_name, received
from sst_hf.errors import InputError, SSTError
from sst_hf.studies import audit, cards
from sst_hf.studies.decisions import undo_last
from sst_hf.studies.workbook.exporting import export
from sst_hf.studies.workbook.importing import import_edits
from sst_hf.tables.writing import SCRATCH_PREFIX


def _blind_workbook(context: Context, page: Page, study: gr.Textbox) -> None:
    def pack(name: str, scope: cards.Scope, language: str, request: gr.Request) -> str:
        opened = context.folder_for(request).open(name)
        if scope == "audit" and not cards.blind_progress(opened, None).cards:
            audit.draw(opened)
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
            (path,) = export(opened, Path(folder, "blind.xlsx"), context.rubric, scope)
            content = base64.b64encode(path.read_bytes()).decode()
        return json.dumps([plain_name(f"{opened.name}_blind_{scope}.xlsx"), content])

    def texts(say: Any) -> dict[str, Any]:
        choices = [(say(f"desk.scope_{scope}"), scope) for scope in get_args(cards.Scope)]
        return {"label": say("excel.scope"), "info": say("excel.scope.info"), "choices": choices}

    scope = page.worded(gr.Radio, texts, value="audit", elem_id="blind-scope")
    parcel = gr.Textbox(visible=False)
    packed = busy(page.button("excel.blind"), explaining(pack), [study, scope, page.language], parcel)
    packed.success(None, parcel, parcel, js="(parcel) => sst.save(parcel)", **PRIVATE)


def build(context: Context, page: Page, study: gr.Textbox) -> list[Any]:
    """Lay out the section. Returns the events after which the study's scores have changed."""

    def import_workbook(event: gr.EventData, request: gr.Request, name: str, rater: str, language: str) -> str:
        say = wording(language)
        if not (rater or "").strip():
            return notice(say("excel.unnamed"), kind="warning")
        try:
            opened = context.folder_for(request).open(name)
            with on_disk(received(event, context)) as paths:
                if len(paths) > 1:
                    raise InputError(say("excel.one_only"))
                result = import_edits(opened, paths[0], rater)
        except SSTError as error:
            return notice(say("unreadable"), kind="error", detail=said(error, language))
        lines = [line.say(language) for line in result.summary()]
        return notice(*lines, kind="warning" if result.warnings() else "done")

    def undo(name: str, rater: str, language: str, request: gr.Request) -> str:
        say = wording(language)
        if not (rater or "").strip():
            return notice(say("excel.undo_whose"), kind="warning")
        undone = undo_last(context.folder_for(request).open(name), rater)
        if undone is None:
            return notice(say("undone.nothing"), kind="warning")
        return notice(say("undone.import" if "workbook" in undone.source else "undone.one", count=len(undone.texts)))

    with page.labelled(gr.Accordion, "excel", open=False):
        rater = page.labelled(gr.Textbox, "excel.rater", max_lines=1, elem_id="importer")
        zone = drop_zone(context, page, "drop.edits", elem_id="drop-edits")
        told = panel(elem_id="imported")
        undo_button = page.button("excel.undo", size="md")
    with page.labelled(gr.Accordion, "excel.second", open=False):
        _blind_workbook(context, page, study)
    inputs = [study, rater, page.language]
    imported = zone.upload(import_workbook, inputs, told, **PRIVATE)
    end_working(imported)
    study.change(None, None, [told, rater], js="() => ['', '']", **PRIVATE)
    return [imported, busy(undo_button, explaining(undo, told), inputs, [told])]
