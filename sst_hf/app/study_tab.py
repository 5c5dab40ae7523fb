"""Scoring a study: files in, totals on the page, the workbook and the report out."""

from pathlib import Path
from typing import Any

import gradio as gr

from sst_hf.app import intake
from sst_hf.app.context import PRIVATE, Context, Page, explaining, notice, panel, render, wording
from sst_hf.app.own_tests.draft import fault
from sst_hf.app.transfer import busy, download_buttons, drop_zone, end_working, on_disk, received
from sst_hf.errors import InputError, SSTError
from sst_hf.reports.study.report import figures
from sst_hf.reports.study.statistics import Statistics
from sst_hf.studies import withdrawal
from sst_hf.studies.adding import add
from sst_hf.studies.outcome import Outcome, outcome
from sst_hf.studies.plan import plan
from sst_hf.studies.related import related
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.importing import import_edits
from sst_hf.tables import Reading

PEOPLE_SHOWN = 200


def overview(shown: Outcome, language: str, path: Path | None = None) -> str:
    found = Statistics.of(shown, agreement=False)
    people = found.people.head(PEOPLE_SHOWN).to_dict("records")
    return render("overview.html", language, people=people, path=path, **figures(shown, found))


def _accept(context: Context) -> intake.Accept:
    def accept(name: str, given: Reading | Path, language: str, add_to: str, request: gr.Request) -> Any:
        folder, say = context.folder_for(request), wording(language)
        if isinstance(given, Path):
            adopted = folder.original_of(given) or folder.adopt(given)
            key = "study.opened" if adopted.path.name in folder.paths() else "own.elsewhere"
            return [say(key, name=adopted.instrument.name)], adopted.path.name
        if not context.has_model:
            raise fault("no_model")
        answers = given.answers
        sharing = (one.study for one in related(folder.paths().values(), answers, context.instrument) if one.shared)
        study = folder.open(add_to) if add_to else next(sharing, None)
        if study is None:
            return [say("study.started")], folder.start(name, answers, context.model).path.name
        added = add(study, plan(study, answers), context.model)
        if not added.answers:
            return [say("study.resumed", name=study.name)], study.path.name
        told = [line.say(language) for line in (*added.plan.summary(), *added.remarks)]
        return [say("study.added", name=study.name, count=added.answers), *told], study.path.name

    return accept


def build(context: Context, page: Page, app: gr.Blocks, tab: gr.Tab, study: gr.Textbox, reviewer: gr.Textbox) -> None:
    def find(name: str, request: gr.Request) -> tuple[Outcome, Study]:
        opened = context.folder_for(request).open(name)
        return outcome(opened), opened

    def refresh(name: str, language: str, request: gr.Request) -> dict[Any, Any]:
        names = list(context.folder_for(request).paths())
        name = name if name in names else next(iter(names), "")
        try:
            opened = find(name, request) if name else None
            html = overview(opened[0], language, opened[1].path) if opened else ""
        except SSTError as error:
            html = notice(str(error), kind="error")
        return {
            study: name,
            picker: gr.update(choices=[(Path(name).stem, name) for name in names], value=name or None),
            details: gr.update(visible=bool(name)),
            adding: gr.update(visible=bool(name), value=False),
            shown: html,
        }

    @explaining
    def choose(name: str, request: gr.Request) -> str:
        return context.folder_for(request).open(name).path.name

    locked = panel()
    add_to = gr.Textbox(visible=False)
    adding = page.labelled(gr.Checkbox, "study.add", visible=False, container=False, render=False)
    events = intake.build(context, page, _accept(context), add_to, study, beside=adding)
    study_if_adding = "(adding, study) => adding ? study : ''"
    gr.on([adding.change, study.change], None, [adding, study], add_to, js=study_if_adding, **PRIVATE)
    with gr.Column(visible=False) as details:
        with gr.Row(elem_id="study-bar"):
            picker = page.labelled(gr.Dropdown, "study", filterable=False, container=False, scale=2, min_width=300)
            download_buttons(page, study, find)
        shown = panel(elem_id="overview")
        events += [_excel_import(context, page, study, reviewer), *_removal(context, page, study)]
    events.append(picker.input(choose, picker, study, **PRIVATE))
    inputs, outputs = [study, page.language], [study, picker, details, adding, shown, locked]
    moments = [app.load, tab.select, page.language.change]
    gr.on(moments, explaining(refresh, locked), inputs, outputs, trigger_mode="always_last", **PRIVATE)
    for event in events:
        event.then(explaining(refresh, locked), inputs, outputs, trigger_mode="always_last", **PRIVATE)


def _excel_import(context: Context, page: Page, study: gr.Textbox, reviewer: gr.Textbox) -> Any:
    def import_workbook(event: gr.EventData, request: gr.Request, name: str, reviewer: str, language: str) -> str:
        say = wording(language)
        try:
            with on_disk(received(event, context)) as paths:
                if len(paths) > 1:
                    raise InputError("Import one workbook at a time.")
                result = import_edits(context.folder_for(request).open(name), paths[0], reviewer or "")
        except SSTError as error:
            return notice(say("unreadable"), kind="error", detail=error.say(language))
        return notice(
            *(line.say(language) for line in result.summary()), kind="warning" if result.warnings() else "done"
        )

    with page.labelled(gr.Accordion, "excel", open=False):
        zone = drop_zone(context, page, "drop.edits", elem_id="drop-edits")
        told = panel(elem_id="imported")
    event = zone.upload(import_workbook, [study, reviewer, page.language], told, **PRIVATE)
    end_working(event)
    return event


def _removal(context: Context, page: Page, study: gr.Textbox) -> list[Any]:
    def withdraw(name: str, participant: str, sure: bool, language: str, request: gr.Request) -> tuple[str, str, bool]:
        say = wording(language)
        if not sure:
            return notice(say("remove.unconfirmed"), kind="warning"), participant, False
        try:
            erased = withdrawal.withdraw(context.folder_for(request).open(name), participant or "")
        except InputError as error:
            return notice(say("remove.failed"), kind="error", detail=error.say(language)), participant, False
        return (
            notice(*(line.say(language) for line in erased.summary()), kind="warning" if erased.faults else "done"),
            "",
            False,
        )

    def delete(name: str, sure: bool, language: str, request: gr.Request) -> tuple[str, bool]:
        if not sure:
            return notice(wording(language)("remove.unconfirmed"), kind="warning"), False
        withdrawal.delete(context.folder_for(request).open(name))
        return "", False

    with page.labelled(gr.Accordion, "remove", open=False):
        participant = page.labelled(gr.Textbox, "remove.participant", max_lines=1)
        sure = page.labelled(gr.Checkbox, "remove.sure", container=False)
        button = page.button("remove.button", variant="stop")
        told = panel(elem_id="removed")
    inputs = [study, participant, sure, page.language]
    withdrawn = busy(button, explaining(withdraw, told), inputs, [told, participant, sure])
    with page.labelled(gr.Accordion, "delete", open=False):
        sure = page.labelled(gr.Checkbox, "delete.sure", container=False)
        button = page.button("delete.button", variant="stop")
        told = panel()
    return [withdrawn, busy(button, explaining(delete, told), [study, sure, page.language], [told, sure])]
