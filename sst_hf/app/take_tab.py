"""Taking the test. The server scores the answers and forgets them; the browser's tab keeps them for the visit."""

import json
from collections.abc import Sequence

import gradio as gr
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from sst_hf.app.context import PRIVATE, Context, Page, explaining, item_label, notice, panel, render, wording
from sst_hf.app.visit import answer_language
from sst_hf.columns import UNREVIEWED_NAMES
from sst_hf.reports.study.norms import REFERENCE, cohort_totals, percentile
from sst_hf.reports.study.plots import Histogram
from sst_hf.scoring import cautions
from sst_hf.scoring.totals import totals
from sst_hf.wording import LANGUAGES, Wording

UNREAD_NOTES = ("other language", "unfamiliar")
UNREAD_SHARE = 1 / 3  # from here on, a total says more about the model than about the person


def _numbers(chosen: ArrayLike) -> str:
    """The numbers of the questions for which `chosen` is true."""
    return ", ".join(str(index + 1) for index in np.flatnonzero(chosen))


def _cautions(scored: pd.DataFrame, context: Context, say: Wording) -> list[str]:
    (found,) = cautions.cautions(scored, context.model)
    explain = Wording(say.language, (cautions.WORDING,))
    return [say("take.cautioned", reason=explain(f"caution.{key}")) for key in found.split(cautions.SEPARATOR) if key]


def outcome(context: Context, language: str, responses: Sequence[str]) -> str:
    """What one person is told of their answers to all items, as HTML: the total, or why there is none."""
    instrument, say, limit = context.instrument, wording(language), context.limits.answer_length
    for number, response in enumerate(responses, 1):
        if len(response or "") > limit:
            return notice(say("take.too_long", number=number, length=len(response), limit=limit), kind="error")
    typed = {"participant": "", "item": list(instrument.by_id), "response": list(map(context.checked, responses))}
    scored = context.model.score_answers(pd.DataFrame(typed))
    person, expected = totals(scored, instrument).iloc[0], answer_language(instrument, say)
    if person["status"] != "complete":
        return notice(say("take.unfinished", numbers=_numbers(scored["note"] == "empty")), kind="warning")
    unread, foreign = scored["note"].isin(UNREAD_NOTES), scored["note"] == "other language"
    measured = context.model.manifest.is_measured
    unread = unread if measured else foreign  # a model of the rubric alone knows few words of anyone's
    if unread.mean() >= UNREAD_SHARE:
        return notice(say("take.unread", numbers=_numbers(unread), language=expected), kind="warning")
    doubts = _cautions(scored, context, say)
    if foreign.any():
        doubts.append(say("take.other_language", numbers=_numbers(foreign), language=expected))
    if not measured:
        doubts.append(say("unmeasured"))
    norms = None
    if instrument.is_sst and not doubts:
        reference = cohort_totals(*REFERENCE)
        histogram = Histogram.of(reference, instrument, cohorts=False)
        norms = {"n": len(reference), "percentile": percentile(person["total"]), "histogram": histogram}
    answers = scored.rename(columns=UNREVIEWED_NAMES).to_dict("records")
    shown = {"person": person, "answers": answers, "doubts": doubts, "norms": norms, "instrument": instrument}
    return render("total.html", language, **shown)


def build(context: Context, page: Page, app: gr.Blocks) -> None:
    """Lay out the tab."""
    instrument = context.instrument

    def instructions(say: Wording) -> dict[str, str]:
        task = say("take.pairs" if context.pairs_only else "take.questions", language=answer_language(instrument, say))
        return {"value": notice(task, kind="plain", detail=say("take.kept"))}

    def finish(language: str, *responses: str) -> str:
        return outcome(context, language, responses)

    def translate(shown: str, language: str, *responses: str) -> str:
        return outcome(context, language, responses) if shown else ""

    page.worded(panel, instructions)
    with gr.Column(elem_id="questions", elem_classes="pairs" if context.pairs_only else None):
        typing = gr.InputHTMLAttributes(autocomplete="off", enterkeyhint="next")
        boxes = [
            gr.Textbox(label=f"{number}. {item_label(item)}", max_lines=1, html_attributes=typing)
            for number, item in enumerate(instrument.items, 1)
        ]
    with gr.Row():
        button = page.button("take.finish", variant="primary", elem_id="finish", scale=3)
        clear = page.button("take.clear", scale=1)
    result = panel(elem_id="total")
    finished = button.click(explaining(finish, result), [page.language, *boxes], result, **PRIVATE)
    finished.success(None, js="() => sstVisit.reveal('total')", **PRIVATE)
    page.language.change(explaining(translate, result), [result, page.language, *boxes], result, **PRIVATE)

    # These stay in the browser. An edit is kept, and takes away the total, which is no longer that of the answers.
    items = json.dumps(list(instrument.by_id))
    edited = f"(...answers) => (sstVisit.keepAnswers({items}, answers), '')"
    gr.on([box.change for box in boxes], None, boxes, result, js=edited, **PRIVATE)
    app.load(None, None, boxes, js=f"() => sstVisit.keptAnswers({items})", **PRIVATE)
    sure = json.dumps({language: wording(language)("take.clear.sure") for language in LANGUAGES})
    cleared = f"(language, ...answers) => confirm({sure}[language]) ? answers.map(() => '') : answers"
    clear.click(None, [page.language, *boxes], boxes, js=cleared, **PRIVATE)
