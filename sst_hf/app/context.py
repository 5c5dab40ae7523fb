"""What the tabs share: the model, the limits, the language, and the ways in which text reaches the page."""

import html
import inspect
import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, wraps
from pathlib import Path
from typing import Any

import gradio as gr
import jinja2
import pandas as pd

from sst_hf import __version__
from sst_hf.app.access import check_token, new_token
from sst_hf.app.folder import StudiesFolder
from sst_hf.app.own_tests.draft import WORDING as OWN_TESTS_WORDING
from sst_hf.app.own_tests.tests import FIRST, WITHOUT_MODEL, KnownTests
from sst_hf.errors import InputError, SSTError
from sst_hf.instrument import Instrument, Item
from sst_hf.reports import page
from sst_hf.reports.page import REPORT_WORDING
from sst_hf.scoring import cautions
from sst_hf.scoring.model import Model
from sst_hf.scoring.notes import WORDING as NOTE_WORDING
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.text import MAX_ANSWER_LENGTH
from sst_hf.training.data import TrainingData
from sst_hf.wording import Message, Wording

FOLDER = Path(__file__).parent
MODULES = f"/modules-{__version__}"  # where static/modules is served; a new version bypasses browsers' caches
WORDING = FOLDER / "wording.yaml"
PERSON_WORDING = FOLDER / "person_wording.yaml"
VISITOR_WORDING = FOLDER / "visitor_wording.yaml"
PRIVATE = {"api_visibility": "private", "show_progress": "hidden"}  # for every event but /score


@dataclass(frozen=True)
class Limits:
    answer_length: int
    upload_bytes: int
    answers: int  # in one upload
    queue: int | None


LOCAL = Limits(MAX_ANSWER_LENGTH, 100_000_000, 1_000_000, None)
PUBLIC = Limits(300, 2_000_000, 20_000, 64)


@dataclass
class Context:
    model: Model
    public: bool
    allow_files: bool
    rubric: pd.DataFrame | None  # never in public
    studies: Path
    offered: Sequence[Path]
    tests: KnownTests
    key: str = FIRST  # of this page's test
    start: TrainingData | None = None  # what the model learnt from, if its studies may refit it as they are reviewed
    token: str = field(default_factory=new_token, repr=False)  # this launch's

    @property
    def has_model(self) -> bool:
        """False on the page for studies that were scored elsewhere, where `model` only stands in."""
        return not self.key.startswith(WITHOUT_MODEL)

    @property
    def instrument(self) -> Instrument:
        return self.model.instrument

    @property
    def pairs_only(self) -> bool:
        return all(item.words for item in self.instrument.items)

    @property
    def limits(self) -> Limits:
        return PUBLIC if self.public else LOCAL

    def folder_for(self, request: gr.Request) -> StudiesFolder:
        """The only way to the studies. It refuses a request that lacks the launch's token."""
        check_token(request, self.token)
        return StudiesFolder(self.studies, self.instrument, self.offered)

    def checked(self, response: object) -> str:
        if isinstance(response, list | dict):
            raise InputError("Give one answer, as text.")
        text = "" if response is None else str(response)
        if len(text) > (limit := self.limits.answer_length):
            raise InputError(Message(WORDING, "too_long", {"count": len(text), "limit": limit}))
        return text


def wording(language: str) -> Wording:
    """All the sentences of the page, in "ja" or else in English."""
    own = (WORDING, FOLDER / "study_wording.yaml", FOLDER / "review_wording.yaml")
    files = (REPORT_WORDING, NOTE_WORDING, cautions.WORDING, *own, VISITOR_WORDING, PERSON_WORDING, OWN_TESTS_WORDING)
    return Wording("ja" if language == "ja" else "en", files)


def caution_texts(caution: str, say: Wording) -> list[str]:
    """The reasons in a `caution` cell, in words. One that only a later release knows stays as it is."""
    keys = filter(None, caution.split(cautions.SEPARATOR))
    return [say(f"caution.{key}") if f"caution.{key}" in say else key for key in keys]


def item_label(item: Item) -> str:
    return item.label


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.ChoiceLoader([jinja2.PackageLoader("sst_hf.app"), jinja2.PackageLoader("sst_hf.reports")])
    return page.environment().overlay(loader=loader)


def render(template: str, language: str, /, **values: Any) -> str:
    """Users' text reaches the page through these escaping templates or a script's `textContent`, never as Markdown."""
    return _templates().get_template(template).render(values, say=wording(language), item_label=item_label)


def notice(*lines: str, kind: str = "done", detail: str = "") -> str:
    return _templates().get_template("notice.html").render(lines=list(filter(None, lines)), kind=kind, detail=detail)


def static(name: str) -> str:
    return (FOLDER / "static" / name).read_text(encoding="utf-8")


def mounting(module: str, arguments: str) -> str:
    """A component's script that passes `arguments`, which Gradio provides, to a module's `mount`."""
    return f"import(new URL('.{MODULES}/{module}', document.baseURI)).then(({{ mount }}) => mount({arguments}))"


def panel(value: str = "", **options: Any) -> gr.HTML:
    """A place for rendered HTML."""
    options = {"js_on_load": None, "apply_default_css": False, "elem_classes": "sst"} | options
    return gr.HTML(value, **options)


def said(error: SSTError, language: str) -> str:
    """A user's fault in the page's language, without the temporary folder in which their files lay."""
    scratch = re.escape(str(Path(tempfile.gettempdir(), SCRATCH_PREFIX)))
    return re.sub(rf"{scratch}\w+[/\\]", "", error.say(wording(language).language))


def explaining(handler: Callable[..., Any], place: gr.HTML | None = None) -> Callable[..., Any]:
    """Show a user's fault in the output `place`, or else in a toast. It is not printed: it may be personal.

    It is in the language of the handler's parameter `language`, if it has one.
    """

    @wraps(handler)
    def explained(*arguments: Any, **keywords: Any) -> Any:
        try:
            return handler(*arguments, **keywords)
        except SSTError as error:
            given = inspect.signature(handler).bind(*arguments, **keywords).arguments
            text = said(error, given.get("language", "en"))
            if place is not None:
                return {place: notice(text, kind="error")}
            raise gr.Error(html.escape(text, quote=False), duration=20, print_exception=False) from None

    return explained


@dataclass
class Page:
    """The page's language switch, and the components whose text follows it."""

    language: gr.Radio
    _worded: list[tuple[Any, Callable[[Wording], dict[str, Any]]]] = field(default_factory=list)

    def worded(self, make: Callable[..., Any], texts: Callable[[Wording], dict[str, Any]], **options: Any) -> Any:
        component = make(**texts(wording(self.language.value)), **options)
        self._worded.append((component, texts))
        return component

    def labelled(self, make: Callable[..., Any], key: str, **options: Any) -> Any:
        """With the sentence `key` as its label, and `key.info`, if there is one, below that."""
        keys = {"label": key, "info": f"{key}.info"}
        return self.worded(make, lambda say: {name: say(key) for name, key in keys.items() if key in say}, **options)

    def button(self, key: str, **options: Any) -> gr.Button:
        return self.worded(gr.Button, lambda say: {"value": say(key)}, **options)

    def note(self, key: str, kind: str = "plain", **values: Any) -> gr.HTML:
        return self.worded(panel, lambda say: {"value": notice(say(key, **values), kind=kind)})

    def follow_language(self) -> None:
        def translate(language: str) -> list[dict[str, Any]]:
            return [gr.update(**texts(wording(language))) for _, texts in self._worded]

        self.language.change(translate, self.language, [component for component, _ in self._worded], **PRIVATE)
