"""Scoring a study: files in, totals on the page, the workbook and the report out."""

from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from sst_hf.app import excel_section, intake, model_offers, study_extras, study_sections
from sst_hf.app.access import LockedError
from sst_hf.app.context import PRIVATE, Context, Page, caution_texts, explaining, notice, panel, render, said, wording
from sst_hf.app.own_tests.learning import LearningStudy
from sst_hf.app.placing import place
from sst_hf.app.transfer import download_buttons
from sst_hf.errors import SSTError
from sst_hf.reports.study.report import figures
from sst_hf.reports.study.statistics import Statistics
from sst_hf.scoring.totals import is_decided
from sst_hf.studies.outcome import Outcome, outcome
from sst_hf.studies.study import Study

PEOPLE_SHOWN = 200
CAUTIONS_SHOWN = 20
# Decisions that a killed app left in the browser are saved first, so that the totals have them.
BEFORE_REFRESH = """async (study, _, language) => {
  await sst.saveLeftovers();
  return [study, sstVisit.kept("study", ""), language];
}"""


def overview(shown: Outcome, language: str, path: Path | None = None) -> str:
    """The HTML of a study's figures, cautions and totals."""
    found, say = Statistics.of(shown, agreement=False), wording(language)
    cautioned = found.people[found.people["caution"] != ""]
    return render(
        "overview.html",
        language,
        people=found.people.head(PEOPLE_SHOWN).to_dict("records"),
        cautioned=cautioned.head(CAUTIONS_SHOWN).to_dict("records"),
        cautions=len(cautioned),
        caution_texts=partial(caution_texts, say=say),
        excluded=shown.answers.loc[shown.answers["exclusion_reason"] != "", "participant"].nunique(),
        path=path,
        **figures(shown, found),
    )


def _study_overview(context: Context, study: Study, language: str) -> str:
    """`overview`, after a word on any model that gave scores here and is no longer at hand, or was never measured."""
    say = wording(language)
    at_hand = {offer.identity for offer in model_offers.offers(context, say)}
    earlier = [identity for identity in study.models_in_use if identity not in at_hand]
    can_rescore = context.has_model and LearningStudy.of(context, study) is None
    remark = notice(say("model.earlier", identity=earlier[0]), kind="info") if earlier and can_rescore else ""
    found = outcome(study, agreement=False)
    guessed = ~is_decided(found.included) & (found.included["note"] != "empty")
    if guessed.any() and any(model.miss_rate is None for model in found.models):
        remark += notice(say("unmeasured"), kind="warning")
    return remark + overview(found, language, study.path)


def build(context: Context, page: Page, app: gr.Blocks, tab: gr.Tab, study: gr.Textbox) -> None:
    """Lay out the tab. `study` holds the open review file's name: at first nothing, and later perhaps `CLOSED`."""

    def find(name: str, request: gr.Request) -> tuple[Outcome, Study]:
        opened = context.folder_for(request).open(name)
        return outcome(opened), opened

    def refresh(name: str, before_reload: str, language: str, request: gr.Request) -> dict[Any, Any]:
        try:
            folder = context.folder_for(request)
        except LockedError as error:
            hidden = {part: gr.update(visible=False) for part in (bar, details)}
            return hidden | {locked: notice(said(error, language), kind="warning locked")}
        labels = folder.labels()
        if not name:
            chosen = before_reload if before_reload in (*labels, study_sections.CLOSED) else next(iter(labels), "")
        else:
            chosen = name if name in labels else study_sections.CLOSED
        updates = {
            locked: "",
            study: gr.skip() if chosen == name else chosen,
            bar: gr.update(visible=bool(labels)),
            picker: gr.update(
                choices=[(label, name) for name, label in labels.items()], value=chosen if chosen in labels else None
            ),
            downloads: gr.update(visible=chosen in labels),
            details: gr.update(visible=chosen in labels),
            shown: notice(wording(language)("study.none_open"), kind="plain") if labels else "",
        }
        if chosen in labels:
            try:
                updates[shown] = _study_overview(context, folder.open(chosen), language)
                updates |= sections.drawn(folder.open(chosen), language)
            except SSTError as error:
                updates |= {shown: notice(said(error, language), kind="error"), details: gr.update(visible=False)}
        return updates

    def choose(name: str, language: str, request: gr.Request) -> dict[Any, Any]:
        return {study: context.folder_for(request).open(name).path.name, **files.cleared()}

    locked = panel()
    files = intake.build(context, page, partial(place, context), study)
    with gr.Row(elem_id="study-bar", visible=False) as bar:
        picker = page.labelled(gr.Dropdown, "study", filterable=False, container=False, min_width=300)
        with gr.Row(elem_id="downloads") as downloads:
            download_buttons(page, study, find, lambda: context.rubric)
    shown = panel(elem_id="overview")
    with gr.Column(visible=False) as details:
        events = [*files.events, *excel_section.build(context, page, study)]
        extras = study_extras.build(context, page, study)
        sections = study_sections.build(context, page, study, files)
    choosing = [picker, page.language], [study, files.told, files.pending]
    events += [*sections.events, picker.input(explaining(choose), *choosing, **PRIVATE)]

    inputs = [study, gr.Textbox(visible=False), page.language]
    outputs = [study, locked, bar, picker, downloads, details, shown, *sections.forms.values()]
    in_turn = {"concurrency_id": "refresh", "concurrency_limit": 1, "trigger_mode": "always_last"}
    for moment in [app.load, tab.select, page.language.change, *(event.then for event in events)]:
        moment(refresh, inputs, outputs, js=BEFORE_REFRESH, **in_turn, **PRIVATE)
    for moment in [study.change, tab.select, *(event.success for event in events)]:  # a sheet may be out of date
        moment(None, None, extras, js="() => ['', '']", **PRIVATE)
    study.change(None, study, js="(study) => sstVisit.keep('study', study)", **PRIVATE)
