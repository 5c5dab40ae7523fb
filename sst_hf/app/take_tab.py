"""Taking the test. The answers are scored and forgotten."""

import gradio as gr
import pandas as pd

from sst_hf.app.context import PRIVATE, Context, Page, explaining, item_label, notice, panel, render, wording
from sst_hf.columns import UNREVIEWED_NAMES
from sst_hf.reports.study.norms import REFERENCE, cohort_totals, percentile
from sst_hf.reports.study.plots import Histogram
from sst_hf.scoring.totals import totals


def build(context: Context, page: Page) -> None:
    instrument = context.instrument

    def finish(language: str, *responses: str) -> str:
        typed = {"participant": "", "item": list(instrument.by_id), "response": list(map(context.checked, responses))}
        scored = context.model.score_answers(pd.DataFrame(typed))
        person = totals(scored, instrument).iloc[0]
        if person["status"] != "complete":
            return notice(wording(language)("take.unfinished"), kind="warning")
        norms = None
        if instrument.is_sst:
            reference = cohort_totals(*REFERENCE)
            histogram = Histogram.of(reference, instrument, cohorts=False)
            norms = {"n": len(reference), "percentile": percentile(person["total"]), "histogram": histogram}
        answers = scored.rename(columns=UNREVIEWED_NAMES).to_dict("records")
        return render("total.html", language, person=person, answers=answers, norms=norms, instrument=instrument)

    def translate(shown: str, language: str, *responses: str) -> str:
        return finish(language, *responses) if shown else ""

    page.note("take.pairs" if context.pairs_only else "take.questions")
    with gr.Column(elem_id="questions", elem_classes="pairs" if context.pairs_only else None):
        boxes = [
            gr.Textbox(
                label=f"{number}. {item_label(item)}",
                max_lines=1,
                max_length=context.limits.answer_length,
                html_attributes=gr.InputHTMLAttributes(autocomplete="off", enterkeyhint="next"),
            )
            for number, item in enumerate(instrument.items, 1)
        ]
    button = page.button("take.finish", variant="primary", elem_id="finish")
    result = panel(elem_id="total")
    button.click(explaining(finish, result), [page.language, *boxes], result, scroll_to_output=True, **PRIVATE)
    page.language.change(explaining(translate, result), [result, page.language, *boxes], result, **PRIVATE)
