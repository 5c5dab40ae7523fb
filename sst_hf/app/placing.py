"""Where dropped files go: into a study, once the user has seen the plan, or into a new one."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import gradio as gr

from sst_hf.app import model_offers
from sst_hf.app.context import Context, notice, render, wording
from sst_hf.app.folder import StudiesFolder
from sst_hf.app.forms import Fields
from sst_hf.app.intake import Pending, Shown, understood
from sst_hf.app.own_tests.draft import fault
from sst_hf.app.own_tests.learning import LearningStudy
from sst_hf.app.transfer import on_disk
from sst_hf.studies import adding, messages
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.people import people
from sst_hf.studies.plan import CHOICES, EVERYONE, Choice, Entry, Plan, plan
from sst_hf.studies.reading import name_for, read_for, read_more
from sst_hf.studies.related import related
from sst_hf.studies.study import Study
from sst_hf.tables import Reading, ReadOptions
from sst_hf.wording import Wording

PEOPLE_SHOWN = 200


@dataclass(frozen=True)
class _Addition:
    """Files as one study reads them, and their plan before the user's choices."""

    study: Study
    reading: Reading
    options: ReadOptions
    plan: Plan

    @property
    def digest(self) -> str:
        """Differs whenever the plan would look different to the user, other than by a session's name."""
        entries = [(entry.participant, entry.status, str(entry.why)) for entry in self.plan.entries]
        return hashlib.sha256(repr((self.study.path, entries)).encode()).hexdigest()

    @property
    def askable(self) -> dict[str, list[Entry]]:
        """The participants about whom the user has a choice, the unclear ones first, each with their entries."""
        found: dict[str, list[Entry]] = {}
        for entry in [*self.plan.having("unclear"), *self.plan.having("changed")]:
            found.setdefault(entry.participant, []).append(entry)
        return found

    def choices_in(self, fields: Fields) -> dict[str, Choice]:
        chosen = {name: fields.get(f"choice:{name}") for name in (*self.askable, EVERYONE)}
        return {name: choice for name, value in chosen.items() for choice in CHOICES if choice == value}


@dataclass(frozen=True)
class _Placing:
    context: Context
    folder: StudiesFolder
    waiting: Pending
    paths: Sequence[Path]
    say: Wording

    def open_review_file(self) -> Shown:
        original = self.folder.original_of(self.paths[0])
        study = original or self.folder.adopt(self.paths[0])
        if study.path.name not in self.folder.paths():
            return Shown(notice(self.say("own.elsewhere", name=study.instrument.name)))
        if original and original.path.read_bytes() != self.paths[0].read_bytes():
            return Shown(notice(self.say("study.copy", name=study.name), kind="warning"), study.path.name)
        return Shown(notice(self.say("study.opened")), study.path.name)

    def start(self) -> Shown:
        """A new study. If there are taught models, the user first chooses the one that scores it."""
        context, say, options = self.context, self.say, self.waiting.options
        reading = read_for(context.model, self.paths, options)
        counted, offers = understood(context, reading, say), model_offers.offers(context, say)
        identity = self.waiting.fields.get("model")
        if len(offers) > 1 and not identity:
            usual = None if any(offer.better for offer in offers) else offers[0]
            form = render("start.html", say.language, counted=counted, reading=reading, offers=offers, usual=usual)
            return Shown(form, waiting=self.waiting)
        model = model_offers.model_of(offers, identity, context) if identity else context.model
        study = self.folder.start(name_for(self.paths, reading.answers), reading.answers, model, options)
        started = say("study.started", name=study.name)
        return Shown(notice(counted, started, detail=reading.say(say.language)), study.path.name)

    def _addition_to(self, study: Study) -> _Addition:
        reading, options = read_more(study, self.context.model, self.paths, self.waiting.options)
        understood(self.context, reading, self.say)  # for its limit
        return _Addition(study, reading, options, plan(study, reading.answers))

    def _likeliest_addition(self, open_name: str, readable: list[Path]) -> _Addition:
        """To the open study, unless another has more of these people."""
        first = next((path for path in readable if path.name == open_name), readable[0])
        addition = self._addition_to(Study(first))
        others = [path for path in readable if path != first]
        found = related(others, addition.reading.answers, self.context.instrument)
        if found and found[0].shared > len(addition.plan.having("known", "changed", "withdrawn")):
            return self._addition_to(found[0].study)
        return addition

    def add(self, open_name: str, readable: list[Path]) -> Shown:
        """Show the plan, or carry it out if the user has seen this very plan and left nobody unclear."""
        fields, say = self.waiting.fields, self.say
        if "study" in fields:
            addition = self._addition_to(self.folder.open(fields["study"]))
        else:
            addition = self._likeliest_addition(open_name, readable)
        seen = fields.get("seen") == addition.digest
        choices = addition.choices_in(fields) if seen else {}
        if fields.get("do") != "add":
            return self._plan_form(addition, choices)
        if not seen:
            return self._plan_form(addition, choices, say("plan.differs"))
        study, answers = addition.study, addition.reading.answers
        settled = plan(study, answers, choices) if choices else addition.plan
        if settled.having("unclear"):
            names = messages.some([entry.label for entry in settled.having("unclear")])
            return self._plan_form(addition, choices, messages.say("add.unclear", names=names).say(say.language))
        learner = LearningStudy.of(self.context, study)
        if learner:
            learner.refit()  # its model may have gone with a withdrawal
        added = adding.add(study, settled, self.context.model, addition.options)
        if learner and added.answers:
            learner.refit()
        without_answers = "study.regrouped" if added.plan.having("changed") else "study.resumed"
        done = say("study.added" if added.answers else without_answers, name=study.name, count=added.answers)
        lines = [line.say(say.language) for line in (*added.plan.summary(), *added.remarks)]
        return Shown(notice(done, *lines, detail=addition.reading.say(say.language)), study.path.name)

    def _plan_form(self, addition: _Addition, choices: dict[str, Choice], problem: str = "") -> Shown:
        say, name, everyone = self.say, addition.study.path.name, people(addition.study)
        html = render(
            "plan.html",
            say.language,
            addition=addition,
            summary=[line.say(say.language) for line in addition.plan.summary() if line.key != "plan.entry"],
            studies=self.folder.labels(),
            typed=self.waiting.typed,
            in_use={
                "session": sorted({session for person in everyone for session in person.sessions if session}),
                "group": sorted({person.group for person in everyone if person.group}),
            },
            choices=choices,
            choice_labels={choice: messages.say(f"choice.{choice}").say(say.language) for choice in CHOICES},
            most=PEOPLE_SHOWN,
            problem=problem,
        )
        return Shown(html, name, replace(self.waiting, fields={"study": name}))


def place(context: Context, waiting: Pending, language: str, open_name: str, request: gr.Request) -> Shown:
    """The study tab's `intake.Step`. Only the first study of a test is started without asking."""
    folder = context.folder_for(request)
    with on_disk(waiting.upload) as paths:
        placing = _Placing(context, folder, waiting, paths, wording(language))
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            return placing.open_review_file()
        if not context.has_model:
            raise fault("no_model")
        readable = folder.readable()
        if waiting.fields.get("do") == "start" or not readable:
            return placing.start()
        return placing.add(open_name, readable)
