"""Files between the page and the app. They travel inside events, so Gradio's cache on disk never holds one."""

import base64
import json
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr
import pandas as pd

from sst_hf.app.context import PRIVATE, WORDING, Context, Page, explaining, mounting, panel, render
from sst_hf.errors import InputError
from sst_hf.reports.study.report import study_report
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.results import study_tables
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.exporting import export
from sst_hf.tables import write_tables
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.wording import Message

MOST_FILES = 10_000
LONGEST_NAME = 200  # bytes

Upload = list[tuple[str, bytes]]  # names and contents
Find = Callable[[Any, gr.Request], tuple[Outcome, Study | None]]
Rubric = Callable[[], pd.DataFrame | None]  # it may be downloaded while the app runs


def drop_zone(context: Context, page: Page, key: str, **options: Any) -> gr.HTML:
    """Its `upload` event carries the files, for `received`."""

    def texts(say: Any) -> dict[str, str]:
        return {"value": render("drop.html", say.language, key=key, limit=context.limits.upload_bytes)}

    return page.worded(panel, texts, js_on_load=mounting("drop.js", "element, trigger"), **options)


def plain_name(name: str) -> str:
    """A name that every file system takes, and that leads out of no folder."""
    path = Path(re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name).strip(". ") or "file")
    stem = path.stem.encode(errors="replace")[:LONGEST_NAME].decode(errors="ignore")
    device = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem, re.IGNORECASE)  # on Windows
    return ("_" if device else "") + stem + path.suffix[:12]


def received(event: gr.EventData, context: Context) -> Upload:
    """The files of a drop zone's event, if they are whole and within the limits."""
    try:
        upload = [(str(name), base64.b64decode(content, validate=True)) for name, content in event.files]
    except (AttributeError, TypeError, ValueError):
        raise InputError(Message(WORDING, "drop.broken", {})) from None
    if not 0 < len(upload) <= MOST_FILES:
        raise InputError(Message(WORDING, "drop.too_many", {"limit": MOST_FILES}))
    limit = context.limits.upload_bytes
    if sum(len(content) for _, content in upload) > limit:
        raise InputError(Message(WORDING, "drop.too_large", {"megabytes": limit // 1_000_000}))
    return upload


@contextmanager
def on_disk(upload: Upload) -> Iterator[list[Path]]:
    """The files, in a private folder that is gone when the block ends. `context.said` leaves it out of messages."""
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
        names = [plain_name(name) for name, _ in upload]
        apart = len({name.casefold() for name in names}) < len(names)
        paths = [Path(folder, str(number) if apart else "", name) for number, name in enumerate(names, 1)]
        for path, (_, content) in zip(paths, upload, strict=True):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        yield paths


def _workbook(rubric: Rubric, outcome: Outcome, study: Study | None, language: str) -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
        path = Path(folder, "scores.xlsx")
        if study:
            export(study, path, rubric())
        else:
            write_tables(path, study_tables(outcome))
        return "scores.xlsx", path.read_bytes()


def _report(outcome: Outcome, study: Study | None, language: str) -> tuple[str, bytes]:
    return "report.html", study_report(outcome, language).encode()


def download_buttons(page: Page, source: Any, find: Find, rubric: Rubric = lambda: None) -> list[Any]:
    """The workbook and the report, of the study that `find` makes of the value of the component `source`.

    Returns each button's event.
    """
    parcel = gr.Textbox(visible=False)

    def offer(key: str, write: Callable[[Outcome, Study | None, str], tuple[str, bytes]]) -> Any:
        @explaining
        def pack(value: Any, language: str, request: gr.Request) -> str:
            outcome, study = find(value, request)
            ending, content = write(outcome, study, language)
            return json.dumps([plain_name(f"{outcome.name}_{ending}"), base64.b64encode(content).decode()])

        button = page.button(key)
        packed = busy(button, pack, [source, page.language], parcel)
        packed.success(None, parcel, parcel, js="(parcel) => sst.save(parcel)", **PRIVATE)
        return packed

    return [offer("download.workbook", partial(_workbook, rubric)), offer("download.report", _report)]


def busy(button: gr.Button, handler: Callable[..., Any], inputs: Sequence[Any], outputs: Any) -> Any:
    """A click that may take a while. The page shows that it is working until it ends."""
    button.click(None, js="() => sst.working(true)", **PRIVATE)
    event = button.click(handler, list(inputs), outputs, **PRIVATE)
    end_working(event)
    return event


def end_working(event: Any) -> None:
    """The page stops showing that it is working, and takes files again, however the event ends."""
    for after in (event.success, event.failure):  # `then` runs no script after an error
        after(None, js="() => sst.working(false)", **PRIVATE)
