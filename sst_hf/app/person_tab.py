"""One person, with no file: type their answers, review the scores, and print the sheet. The server keeps nothing."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import gradio as gr
import pandas as pd

from sst_hf.app.context import PERSON_WORDING, PRIVATE, Context, Page, explaining, panel, render, wording
from sst_hf.errors import InputError
from sst_hf.reports.study import sheet
from sst_hf.studies.outcome import Outcome, unreviewed
from sst_hf.wording import LANGUAGES, Message

KEPT = "person"  # in the browser's tab, so that a reload loses no typing


def _scored(context: Context, responses: Sequence[str], participant: str = "", blanks: str | None = None) -> Outcome:
    responses = list(map(context.checked, responses))
    if not "".join(responses).strip():
        raise InputError(Message(PERSON_WORDING, "person.nothing", {}))
    typed = {"participant": participant, "item": list(context.instrument.by_id), "response": responses}
    return unreviewed("", pd.DataFrame(typed), context.model, blanks)


def reviewed(outcome: Outcome, scores: Sequence[int | None], reviewer: str, checked_all: bool) -> Outcome:
    """The outcome with the `scores` on the page. One is the reviewer's if they changed it or checked all."""
    answers = outcome.answers
    chosen = pd.Series(scores, answers.index, dtype="Int64")
    is_theirs = (chosen != answers["model_score"]) | (checked_all & (answers["note"] != "empty"))
    person_score = chosen.where(is_theirs.fillna(False))
    if person_score.notna().any() and not reviewer.strip():
        raise InputError(Message(PERSON_WORDING, "person.no_name", {}))
    return replace(outcome, answers=answers.assign(person_score=person_score, reviewer=reviewer.strip()))


def _hints(context: Context, outcome: Outcome, language: str) -> list[str]:
    """Per item, as HTML: the model's score, why it doubts it, and the item's criteria."""
    say, rubric, hints = sheet.wording(language), context.rubric, []
    for row in outcome.answers.to_dict("records"):
        remark = sheet.remark(row["note"], row["model_score"], row["flagged"], context.instrument.scale, say)
        own = [] if rubric is None else rubric[rubric["item"] == row["item"]].groupby("points")["criterion"]
        criteria = [(points, texts.unique()) for points, texts in own][::-1]
        hints.append(render("person_hint.html", language, answer=row, remark=remark, criteria=criteria))
    return hints


def printable(html: str, language: str) -> str:
    """A sheet in a frame, with a button that prints only that."""
    return render("person_sheet.html", language, sheet=html)


def _questions(context: Context) -> tuple[list[gr.Textbox], list[gr.Radio], list[gr.HTML]]:
    """Each item's answer, score and hint."""
    boxes, scores, hints = [], [], []
    typing, plain = gr.InputHTMLAttributes(autocomplete="off"), {"show_label": False, "container": False}
    for number, item in enumerate(context.instrument.items, 1):
        label = f"{number}. {item.label}"
        with gr.Row(elem_classes="person-item"):
            boxes.append(gr.Textbox(label=label, max_lines=1, html_attributes=typing, scale=3))
            with gr.Column(scale=2, min_width=260):
                scores.append(gr.Radio(list(context.instrument.scale), label=label, **plain))
                hints.append(panel())
    return boxes, scores, hints


def build(context: Context, page: Page, app: gr.Blocks) -> None:
    """Lay out the tab."""
    scale, count = context.instrument.scale, len(context.instrument.items)

    def suggest(language: str, *typed: Any) -> dict[Any, Any]:
        outcome = _scored(context, typed[:count])
        suggested = zip(typed[count:], outcome.answers["model_score"].tolist(), strict=True)
        values = [model_score if chosen is None else chosen for chosen, model_score in suggested]
        return dict(zip([*scores, *hints, told], [*values, *_hints(context, outcome, language), ""], strict=True))

    def make(language: str, name: str, rater: str, earlier: str, zero: bool, checked: bool, *typed: Any) -> str:
        lowest, highest, earlier = count * scale[0], count * scale[-1], (earlier or "").strip()
        if earlier and not (earlier.removeprefix("-").isdecimal() and lowest <= int(earlier[:9]) <= highest):
            raise InputError(Message(PERSON_WORDING, "person.bad_total", {"lowest": lowest, "highest": highest}))
        name = context.checked(name).strip()
        outcome = _scored(context, typed[:count], name, "zero" if zero else None)
        outcome = reviewed(outcome, typed[count:], context.checked(rater), checked)
        html = sheet.person_sheet(outcome, name, language, earlier_total=int(earlier) if earlier else None)
        return printable(html, language)

    page.note("person.how")
    with gr.Row():
        about = [page.labelled(gr.Textbox, f"person.{key}", max_lines=1) for key in ("id", "rater", "earlier")]
        name, _, earlier = about
    with gr.Column(elem_id="person-items"):
        boxes, scores, hints = _questions(context)
    suggest_button = page.button("person.suggest", elem_id="suggest")
    told = panel()
    zero, checked = (page.labelled(gr.Checkbox, f"person.{key}", container=False) for key in ("zero", "checked"))
    with gr.Row():
        make_button = page.button("person.make", variant="primary", elem_id="make-sheet", scale=3)
        clear = page.button("person.clear", scale=1)
    result = panel(elem_id="person-sheet")

    inputs = [page.language, *about, zero, checked, *boxes, *scores]
    suggested = suggest_button.click(
        explaining(suggest, told), [page.language, *boxes, *scores], [*scores, *hints, told], **PRIVATE
    )
    suggested.success(None, js="() => sstVisit.reveal('person-items')", **PRIVATE)
    made = make_button.click(explaining(make, result), inputs, result, **PRIVATE)
    made.success(None, js="() => sstVisit.reveal('person-sheet')", **PRIVATE)

    # These stay in the browser. A changed answer loses its score, and any change takes away the sheet.
    for box, score, hint in zip(boxes, scores, hints, strict=True):
        box.change(None, None, [score, hint, checked], js="() => [null, '', false]", **PRIVATE)
    gr.on([component.change for component in inputs], None, None, result, js="() => ''", **PRIVATE)
    key = json.dumps(f"{KEPT}:{context.key}")
    keep = f"(...texts) => sstVisit.keep({key}, texts)"
    texts = [*about, *boxes]
    gr.on([box.change for box in texts], None, texts, js=keep, **PRIVATE)
    restore = f"(...texts) => texts.map((text, index) => sstVisit.kept({key}, [])[index] ?? text)"
    app.load(None, texts, texts, js=restore, **PRIVATE)
    sure = json.dumps({language: wording(language)("person.clear.sure") for language in LANGUAGES})
    emptied = "values.map((value) => typeof value === 'string' ? '' : null)"
    cleared = f"(language, ...values) => confirm({sure}[language]) ? {emptied} : values"
    personal = [name, earlier, *boxes, *scores]
    clear.click(None, [page.language, *personal], personal, js=cleared, **PRIVATE)
