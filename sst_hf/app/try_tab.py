"""Scoring one answer: the first tab, and the `/score` endpoint."""

from typing import Any

import gradio as gr
import pandas as pd

from sst_hf.app.context import PRIVATE, Context, Page, explaining, item_label, notice, panel, render, wording
from sst_hf.app.visit import answer_language, keep
from sst_hf.columns import UNREVIEWED_NAMES
from sst_hf.scoring.reasons import add_reasons
from sst_hf.wording import Wording

LONGEST_ITEM = 1000


def _explained(context: Context, item: str, response: str, language: str) -> dict[str, Any]:
    item = context.instrument.resolve(str(item)[:LONGEST_ITEM]).id
    scored = context.model.score_answers(pd.DataFrame({"item": [item], "response": [context.checked(response)]}))
    explained = add_reasons(context.model, scored, context.rubric, language).rename(columns=UNREVIEWED_NAMES)
    return dict(explained.to_dict("records")[0])


def build(context: Context, page: Page, app: gr.Blocks) -> None:
    """Lay out the tab, and add the endpoint."""
    instrument, limit = context.instrument, context.limits.answer_length

    def score(item: str, response: str) -> dict[str, Any]:
        """Score one answer. Returns its score, confidence, needs_review, each score's probability, and reasons."""
        return _explained(context, item, response, "en")

    def show(item: str, response: str, language: str) -> str:
        say = wording(language)
        if not (response or "").strip():
            return notice(say("try.hint"), kind="empty")
        if len(response) > limit:
            return notice(say("try.too_long", length=len(response), limit=limit), kind="error")
        result = _explained(context, item, response, say.language)
        return render("answer.html", language, result=result, context=context)

    def whole_question(item: str) -> str:
        return notice(item_label(instrument.by_id[item]), kind="plain")

    def about_model(say: Wording) -> dict[str, str]:
        lines = [say("try.model", identity=context.model.identity), say("try.model.first") if context.start else ""]
        if context.model.manifest.is_measured:
            return {"value": notice(kind="plain", detail=" ".join(lines))}
        return {"value": notice(say("unmeasured"), kind="warning", detail=" ".join(lines))}

    question = "try.pair_answer" if context.pairs_only else "try.answer"
    with gr.Row():
        with gr.Column():
            item = page.labelled(
                gr.Dropdown,
                "pair" if context.pairs_only else "item",
                choices=[(item_label(item), item.id) for item in instrument.items],
                filterable=len(instrument.items) > 30,
                elem_id="item",
            )
            if not context.pairs_only:  # the menu cuts a long question short
                asked = panel(whole_question(instrument.items[0].id), elem_id="asked")
                item.change(whole_question, item, asked, **PRIVATE)
            response = page.worded(
                gr.Textbox,
                lambda say: {"label": say(question, language=answer_language(instrument, say))},
                max_lines=1,
                html_attributes=gr.InputHTMLAttributes(autocomplete="off"),
                elem_id="response",
            )
            button = page.button("try.score", variant="primary")
        with gr.Column():
            result = panel(show("", "", page.language.value), elem_id="result")
    page.worded(panel, about_model, elem_id="model-used")
    if instrument.is_sst:
        page.worded(panel, lambda say: {"value": render("scale.html", say.language)})
    keep(app, item, "item", list(instrument.by_id))
    keep(app, response, "response")
    inputs = [item, response, page.language]
    triggers = [response.submit, button.click, item.change, page.language.change]
    gr.on(triggers, explaining(show, result), inputs, result, trigger_mode="always_last", **PRIVATE)
    gr.api(explaining(score), api_name="score")
