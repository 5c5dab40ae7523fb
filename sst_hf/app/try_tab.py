"""Scoring one answer: the first tab, and the `/score` endpoint."""

from typing import Any

import gradio as gr
import pandas as pd

from sst_hf.app.context import PRIVATE, Context, Page, explaining, item_label, notice, panel, render, wording
from sst_hf.columns import UNREVIEWED_NAMES
from sst_hf.scoring.reasons import add_reasons

LONGEST_ITEM = 1000


def build(context: Context, page: Page) -> None:
    def score(item: str, response: str) -> dict[str, Any]:
        """Score one answer. Returns its score, confidence, needs_review, each score's probability, and reasons."""
        item = context.instrument.resolve(str(item)[:LONGEST_ITEM]).id
        scored = context.model.score_answers(pd.DataFrame({"item": [item], "response": [context.checked(response)]}))
        explained = add_reasons(context.model, scored, context.rubric).rename(columns=UNREVIEWED_NAMES)
        return dict(explained.to_dict("records")[0])

    def show(item: str, response: str, language: str) -> str:
        if not (response or "").strip():
            return notice(wording(language)("try.hint"), kind="empty")
        return render("answer.html", language, result=score(item, response), context=context)

    items = context.instrument.items
    with gr.Row():
        with gr.Column():
            item = page.labelled(
                gr.Dropdown,
                "pair" if context.pairs_only else "item",
                choices=[(item_label(item), item.id) for item in items],
                filterable=len(items) > 30,
                elem_id="item",
            )
            response = page.labelled(
                gr.Textbox,
                "try.pair_answer" if context.pairs_only else "try.answer",
                max_lines=1,
                max_length=context.limits.answer_length,
                html_attributes=gr.InputHTMLAttributes(autocomplete="off"),
                elem_id="response",
            )
            button = page.button("try.score", variant="primary")
        with gr.Column():
            result = panel(show("", "", page.language.value), elem_id="result")
    inputs = [item, response, page.language]
    triggers = [response.submit, button.click, item.change, page.language.change]
    gr.on(triggers, explaining(show, result), inputs, result, trigger_mode="always_last", **PRIVATE)
    gr.api(explaining(score), api_name="score")
