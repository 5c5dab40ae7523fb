"""The Review tab: the desk, the rubric's download, and teaching or changing the model."""

from typing import Any

import gradio as gr

from sst_hf.app import model_offers
from sst_hf.app.context import PRIVATE, Context, Page, explaining, mounting, notice, panel, static, wording
from sst_hf.app.transfer import busy
from sst_hf.corpus.upstream import load_rubric
from sst_hf.errors import SSTError
from sst_hf.studies import scoring
from sst_hf.studies.study import Study
from sst_hf.studies.teaching import best_identity, teach_decisions


def build(context: Context, page: Page, tab: gr.Tab, study: gr.Textbox) -> None:
    """Lay out the tab. The desk talks to `desk.route` by itself."""
    panel(html_template=static("desk.html"), js_on_load=mounting("desk.js", "element"), elem_id="desk")
    events = [_rubric_download(context, page, tab), _models(context, page, tab, study)]
    for trigger in (tab.select, study.change, page.language.change):
        trigger(None, [study, page.language], js="(study, language) => sst.openDesk(study, language)", **PRIVATE)
    for event in events:
        event.success(None, js="() => sst.refreshDesk()", **PRIVATE)


def _rubric_download(context: Context, page: Page, tab: gr.Tab) -> Any:
    @explaining
    def download(language: str, request: gr.Request) -> Any:
        context.folder_for(request)  # only whoever has the token makes this machine connect anywhere
        if context.instrument.is_sst:
            context.rubric = load_rubric()
        return offer()

    def offer() -> Any:
        return gr.update(visible=context.rubric is None and context.instrument.is_sst)

    button = page.button("rubric.download", visible=False)
    tab.select(offer, None, button, **PRIVATE)
    return busy(button, download, [page.language], button)


def _preselected(study: Study, offers: list[model_offers.Offer]) -> str | None:
    """The model to propose for rescoring. None if that is not at hand, or did no better for its teaching."""
    best = best_identity(study)
    return next((best for offer in offers if offer.identity == best and (offer.better or not offer.taught)), None)


def _models(context: Context, page: Page, tab: gr.Tab, study: gr.Textbox) -> Any:
    """Returns the event that rescores the study."""

    def offer(name: str, language: str, request: gr.Request) -> tuple[Any, Any]:
        say = wording(language)
        try:
            opened = context.folder_for(request).open(name)
            offers, in_use = model_offers.offers(context, say), opened.models_in_use
        except SSTError:  # the desk says why
            return gr.update(visible=False), gr.skip()
        return gr.update(visible=context.has_model), gr.update(
            choices=[(one.label, one.identity) for one in offers],
            value=_preselected(opened, offers),
            label=say("model.in_use", identity=", ".join(in_use) or opened.model.identity),
        )

    def teach(name: str, language: str, request: gr.Request) -> str:
        say, opened = wording(language), context.folder_for(request).open(name)
        offers, own = model_offers.offers(context, say), opened.model.identity
        taught_before = any(one.identity == own and one.taught and one.taught.origin for one in offers)
        base = model_offers.model_of(offers, own, context) if taught_before else context.model
        taught = teach_decisions(opened, base)
        result = taught.origin
        assert result
        compared = say("teach.done", count=result.held_out, before=result.accuracy_before, after=result.accuracy_after)
        verdict = say("teach.better" if taught.better else "teach.no_better")
        return notice(compared, verdict, kind="done" if taught.better else "warning", detail=str(taught.folder))

    def rescore(name: str, identity: str | None, language: str, request: gr.Request) -> str:
        say, opened = wording(language), context.folder_for(request).open(name)
        if not identity:
            return notice(say("model.unchosen"), kind="warning")
        scoring.rescore(opened, model_offers.model_of(model_offers.offers(context, say), identity, context))
        return notice(say("model.rescored", identity=identity))

    with page.labelled(gr.Accordion, "model", open=False, visible=False, elem_id="model-section") as section:
        teachable = context.model.manifest.kind == "lexical"
        page.note("teach.note" if teachable else "teach.impossible")
        teach_button = page.button("teach.button", visible=teachable)
        told = panel(elem_id="taught")
        choice = gr.Radio(elem_id="models")
        rescore_button = page.button("model.rescore")
    taught = busy(teach_button, explaining(teach, told), [study, page.language], [told])
    rescored = busy(rescore_button, explaining(rescore, told), [study, choice, page.language], [told])
    study.change(None, None, told, js="() => ''", **PRIVATE)  # it spoke of another study's model
    for trigger in (tab.select, study.change, page.language.change, taught.then, rescored.then):
        trigger(offer, [study, page.language], [section, choice], trigger_mode="always_last", **PRIVATE)
    return rescored
