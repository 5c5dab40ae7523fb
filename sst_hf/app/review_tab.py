"""The Review tab: the desk, the rubric's download, and teaching or changing the model."""

from typing import Any

import gradio as gr
import msgspec

from sst_hf.app.context import PRIVATE, Context, Page, explaining, mounting, notice, panel, static, wording
from sst_hf.app.desk import Desk, Question, Reply
from sst_hf.app.transfer import busy
from sst_hf.corpus.upstream import load_rubric
from sst_hf.errors import InputError
from sst_hf.scoring.model import load
from sst_hf.studies import scoring
from sst_hf.studies.teaching import best_identity, taught_from, teach_decisions


def build(context: Context, page: Page, tab: gr.Tab, study: gr.Textbox, reviewer: gr.Textbox) -> None:
    def ask(message: dict[str, Any], request: gr.Request) -> Reply:
        return Desk(context).answer(msgspec.convert(message, Question), request)

    script = mounting("desk.js", "element, server")
    panel(html_template=static("desk.html"), js_on_load=script, server_functions=[ask], elem_id="desk")
    events = [_rubric_download(context, page, tab)]
    reviewer.render()
    events.append(_models(context, page, tab, study))
    for trigger in (tab.select, study.change, page.language.change):
        trigger(None, [study, page.language], js="(study, language) => sst.openDesk(study, language)", **PRIVATE)
    for event in events:
        event.success(None, js="() => sst.refreshDesk()", **PRIVATE)


def _rubric_download(context: Context, page: Page, tab: gr.Tab) -> Any:
    @explaining
    def download() -> Any:
        if context.instrument.is_sst:
            context.rubric = load_rubric()
        return offer()

    def offer() -> Any:
        return gr.update(visible=context.rubric is None and context.instrument.is_sst)

    button = page.button("rubric.download", visible=False)
    tab.select(offer, None, button, **PRIVATE)
    return busy(button, download, [], button)


def _models(context: Context, page: Page, tab: gr.Tab, study: gr.Textbox) -> Any:
    """Returns the event that rescores the study."""
    first = context.model

    def offer(name: str, language: str, request: gr.Request) -> tuple[Any, Any]:
        if not name:
            return gr.update(visible=False), gr.skip()
        say, opened = wording(language), context.folder_for(request).open(name)
        taught = [one.identity for one in taught_from(opened)]
        choices = [(say("model.first", identity=first.identity), first.identity)]
        choices += [(say("model.taught", identity=identity), identity) for identity in taught]
        best = best_identity(opened)
        in_use = say("model.in_use", identity=opened.model.identity)
        return gr.update(visible=True), gr.update(
            choices=choices, value=best if best in taught else first.identity, label=in_use
        )

    def teach(name: str, language: str, request: gr.Request) -> str:
        say = wording(language)
        taught = teach_decisions(context.folder_for(request).open(name), first)
        result = taught.origin
        assert result
        compared = say("teach.done", count=result.held_out, before=result.accuracy_before, after=result.accuracy_after)
        verdict = say("teach.better" if taught.better else "teach.no_better")
        return notice(compared, verdict, kind="done" if taught.better else "warning", detail=str(taught.folder))

    def rescore(name: str, identity: str, language: str, request: gr.Request) -> str:
        opened = context.folder_for(request).open(name)
        folders = {one.identity: one.folder for one in taught_from(opened)}
        if identity != first.identity and identity not in folders:
            raise InputError("That model is no longer there.")
        scoring.rescore(opened, first if identity == first.identity else load(folders[identity]))
        return notice(wording(language)("model.rescored", identity=identity))

    with page.labelled(gr.Accordion, "model", open=False, visible=False) as section:
        teachable = first.manifest.kind == "lexical"
        page.note("teach.note" if teachable else "teach.impossible")
        teach_button = page.button("teach.button", visible=teachable)
        told = panel(elem_id="taught")
        choice = gr.Radio(elem_id="models")
        rescore_button = page.button("model.rescore")
    taught = busy(teach_button, explaining(teach, told), [study, page.language], told)
    rescored = busy(rescore_button, explaining(rescore, told), [study, choice, page.language], told)
    study.change(None, None, told, js="() => ''", **PRIVATE)  # it spoke of another study's model
    for trigger in (tab.select, study.change, page.language.change, taught.then, rescored.then):
        trigger(explaining(offer), [study, page.language], [section, choice], trigger_mode="always_last", **PRIVATE)
    return rescored
