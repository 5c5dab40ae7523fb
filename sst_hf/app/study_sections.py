"""The folded sections of an open study: its settings, excluding or erasing someone, and deleting it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import gradio as gr

from sst_hf.app.context import PRIVATE, Context, Page, explaining, notice, panel, render, wording
from sst_hf.app.forms import Fields, fields_of, form_panel, on_submit
from sst_hf.app.intake import Intake
from sst_hf.errors import InputError
from sst_hf.studies import messages, people, withdrawal
from sst_hf.studies.study import Study
from sst_hf.studies.teaching import taught_from
from sst_hf.wording import Wording

CLOSED = "-"  # in place of the open study's name, once that is deleted: no other takes its place unasked


@dataclass
class Sections:
    forms: dict[str, gr.HTML] = field(default_factory=dict)  # by their template's name
    events: list[Any] = field(default_factory=list)  # after which the study has changed

    def drawn(self, study: Study, language: str) -> dict[gr.HTML, str]:
        """Each form's HTML. It names its study, so it can never act on another."""
        values = {"study": study, "everyone": people.people(study), "taught": taught_from(study)}
        return {form: render(f"{key}.html", language, **values) for key, form in self.forms.items()}


def _configure(study: Study, fields: Fields, say: Wording) -> str:
    study.configure(blanks="zero" if "blanks" in fields else None, review_everything="review_everything" in fields)
    return notice(say("settings.saved"))


def _exclude(study: Study, fields: Fields, say: Wording) -> str:
    if "include" in fields:
        people.include(study, fields["include"])
        return notice(messages.say("exclude.undone", participant=fields["include"]).say(say.language))
    people.exclude(study, fields["participant"], fields["reason"])
    return notice(messages.say("exclude.done", participant=fields["participant"]).say(say.language))


def _confirmed(fields: Fields, say: Wording) -> None:
    if "sure" not in fields:
        raise InputError(say("unconfirmed"))


def _withdraw(study: Study, fields: Fields, say: Wording) -> str:
    _confirmed(fields, say)
    erased = withdrawal.withdraw(study, fields["participant"])
    return notice(*(line.say(say.language) for line in erased.summary()), kind="warning" if erased.faults else "done")


def _delete(study: Study, fields: Fields, say: Wording) -> str:
    _confirmed(fields, say)
    name, models_stay = study.name, bool(taught_from(study)) and "models_too" not in fields
    withdrawal.delete(study, models_too="models_too" in fields)
    return notice(say("delete.done", name=name), say("delete.models_stay") if models_stay else "")


def build(context: Context, page: Page, study: gr.Textbox, files: Intake) -> Sections:
    """Lay out the sections. Erasing anything also forgets the `files` that wait, and what was said of them."""
    sections, notices, handlers = Sections(), {}, {}

    def section(key: str, act: Callable[[Study, Fields, Wording], str]) -> None:
        with page.labelled(gr.Accordion, key, open=False):
            sections.forms[key] = form_panel(elem_id=key)
            notices[key] = panel(elem_id=f"{key}-told")

        def submitted(event: gr.EventData, request: gr.Request, language: str) -> dict[Any, Any]:
            fields = fields_of(event)
            told = act(context.folder_for(request).open(fields["study"]), fields, wording(language))
            others = dict.fromkeys(notices.values(), "")
            if act is _delete:
                return others | files.cleared(told) | {study: CLOSED}
            return others | (files.cleared() if act is _withdraw else {}) | {notices[key]: told}

        handlers[key] = explaining(submitted, notices[key])

    section("settings", _configure)
    section("exclude", _exclude)
    section("remove", _withdraw)
    section("delete", _delete)
    outputs = [*notices.values(), files.told, files.pending, study]
    sections.events = [on_submit(sections.forms[key], handlers[key], [page.language], outputs) for key in handlers]
    sections.events[-1].success(None, js="() => scrollTo(0, 0)", **PRIVATE)  # to the word that it is deleted
    for told in notices.values():
        study.change(None, None, told, js="() => ''", **PRIVATE)
    return sections
