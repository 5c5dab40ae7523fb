"""The server's side of the form for a lab's own test, and the links between tests. `own_test.js` draws the form."""

import base64
import tempfile
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import gradio as gr
import msgspec

from sst_hf.app.context import PRIVATE, Context, Page, explaining, mounting, panel, render, static, wording
from sst_hf.app.own_tests.draft import Draft, fault, read_test
from sst_hf.app.own_tests.learning import follow_edit
from sst_hf.app.own_tests.library import checked
from sst_hf.app.own_tests.tests import FIRST, address, belongs, instruments_of
from sst_hf.app.transfer import on_disk
from sst_hf.errors import SSTError
from sst_hf.instrument import Instrument
from sst_hf.tables.instruments.instrument_file import write_template
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.training.chat.prompt import write_prompt
from sst_hf.training.chat.reply import read_reply
from sst_hf.training.data import TrainingData

Reply = dict[str, Any]  # as JSON, with each action's own keys


@dataclass(frozen=True)
class FormRequest:
    """What the form asks for."""

    action: str
    language: str = "en"
    draft: Draft = field(default_factory=Draft)
    pasted: str = ""  # a chat model's reply
    file_name: str = ""
    file: bytes = b""


class Form:
    """On the page of a test in the library it edits that test, and on any other page it makes a new one."""

    def __init__(self, context: Context) -> None:
        self.context, self.tests, self.library = context, context.tests, context.tests.library

    @property
    def key(self) -> str:
        return self.context.key if self.context.key in self.library.instruments() else ""

    def answer(self, asked: FormRequest, request: gr.Request) -> Reply:
        """Do what the form asks. A fault comes back as `error`, for the page to show."""
        actions = (self._open, self._template, self._upload, self._prompt, self._reply, self._save, self._delete)
        try:
            self.context.folder_for(request)  # refuses a page that the app did not open
            return {action.__name__[1:]: action for action in actions}[asked.action](asked)
        except SSTError as error:
            return {"error": error.say(asked.language)}

    def _open(self, asked: FormRequest) -> Reply:
        draft = Draft.of(self.library.start(self.key)) if self.key else Draft()
        if not self.context.has_model:
            draft = Draft.of(TrainingData(self.context.instrument))
        return {"words": wording(asked.language).unformatted("own."), "draft": asdict(draft), "saved": bool(self.key)}

    def _template(self, asked: FormRequest) -> Reply:
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
            write_template(path := Path(folder, "test.xlsx"), wording(asked.language).language)
            return {"parcel": [path.name, base64.b64encode(path.read_bytes()).decode()]}

    def _upload(self, asked: FormRequest) -> Reply:
        with on_disk([(asked.file_name, asked.file)]) as (path,):
            draft = Draft.of(read_test(path))
        named = Path(asked.file_name).stem if path.suffix.lower() == ".csv" else draft.name
        return {"draft": asdict(replace(draft, name=named))}

    def _prompt(self, asked: FormRequest) -> Reply:
        test = checked(asked.draft)
        return {"prompt": write_prompt(test.instrument, test.rubric)}

    def _reply(self, asked: FormRequest) -> Reply:
        test = checked(asked.draft)
        read_reply([asked.pasted], test.instrument, test.rubric)  # refuses a paste without examples
        reply = read_reply([asked.draft.examples(test), asked.pasted], test.instrument, test.rubric)
        merged = Draft.of(replace(test, written=reply.examples))
        for item, read in zip(asked.draft.filled, merged.items, strict=True):
            item.examples = read.examples
        return {"draft": asdict(asked.draft), "said": reply.say(asked.language)}

    def _studies(self) -> list[Instrument]:
        """The tests that the studies of this page's test were scored under."""
        found = instruments_of(self.tests.review_files())
        return [study for study in found if belongs(study, self.context.instrument)] if self.key else []

    def _save(self, asked: FormRequest) -> Reply:
        test = checked(asked.draft).instrument
        # Studies keep the test that they were scored under, so one with other items is a new test.
        key = self.key if all(belongs(study, test) for study in self._studies()) else ""
        if any(other.name == test.name for name, other in self.library.instruments().items() if name != key):
            raise fault("name_taken" if key == self.key else "in_use")
        key = self.library.save(asked.draft, key)
        self.tests.pages.forget(key)
        if key == self.key:
            follow_edit(self.tests.review_files(), self.library.start(key), self.library.model(key))
        return {"go_to": address(key)}

    def _delete(self, asked: FormRequest) -> Reply:
        if self._studies():
            raise fault("has_studies")
        self.library.delete(self.key)
        self.tests.pages.forget(self.context.key)
        return {"go_to": address(FIRST)}


def build(context: Context, page: Page) -> None:
    """Lay out the tab."""

    def ask(message: dict[str, Any], request: gr.Request) -> Reply:
        return Form(context).answer(msgspec.convert(message, FormRequest), request)

    script = mounting("own_test.js", "element, server")
    panel(html_template=static("own_test.html"), js_on_load=script, server_functions=[ask], elem_id="own")
    told = "(language) => { sst.language = language; dispatchEvent(new Event('sst-language')) }"
    page.language.change(None, page.language, js=told, **PRIVATE)


def chooser(context: Context, page: Page, app: gr.Blocks, study: gr.Textbox) -> None:
    """Lay out the links to every test's page. There are none while there is only one test."""

    def links(language: str, request: gr.Request) -> Any:
        tests = context.tests.by_key(context.folder_for(request).of_all_tests().values())
        listed = [(address(key), test, key == context.key) for key, test in tests.items()]
        return gr.update(value=render("tests.html", language, tests=listed), visible=len(tests) > 1)

    bar = panel(elem_id="tests", visible=False)
    gr.on([app.load, page.language.change, study.change], explaining(links, bar), page.language, bar, **PRIVATE)
