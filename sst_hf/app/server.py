"""Putting the tabs together, and serving them."""

import re
import shutil
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gradio as gr
import pandas as pd
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sst_hf.app import desk, person_tab, review_tab, study_tab, take_tab, try_tab, visitor_tab
from sst_hf.app.access import admission
from sst_hf.app.context import FOLDER, MODULES, PRIVATE, Context, Page, panel, render, static
from sst_hf.app.own_tests import tab as own_tab
from sst_hf.app.own_tests.contexts import context_of, start_of
from sst_hf.app.own_tests.tests import KnownTests
from sst_hf.app.starting import patiently_and_directly
from sst_hf.app.visit import keep_open_tab
from sst_hf.corpus.upstream import rubric_on_this_machine
from sst_hf.errors import InputError, SSTError
from sst_hf.reports.page import REPORT_WORDING, default_language
from sst_hf.scoring.model import Model
from sst_hf.studies.study import Study

LOOPBACK = "127.0.0.1"
OWN_CONTENT_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"
PAGE = re.compile("/|/tests/[^/]+/")
FONTS = ("system-ui", "Hiragino Sans", "Yu Gothic UI", "Noto Sans CJK JP", "sans-serif")


class App(gr.Blocks):  # type: ignore[misc]
    context: Context

    def close(self, verbose: bool = True) -> None:
        """Stop serving. The first test's app stops the others too."""
        if not self.context.key:
            self.context.tests.pages.close()
        super().close(verbose)


def build_app(
    model: Model,
    *,
    rubric: pd.DataFrame | None = None,
    studies: Path | None = None,
    review_files: Sequence[Path] = (),
    public: bool = False,
    allow_files: bool = False,
) -> App:
    """The app, for `launch`. `rubric` has `item`, `criterion` and `points`; the SST's is found on this machine.

    A `public` app stores nothing, shows no rubric, has tight limits, and takes whole files only with `allow_files`.
    """
    if public:
        rubric = None
    elif rubric is None and model.instrument.is_sst:
        rubric = rubric_on_this_machine()
    offered = [path.resolve() for path in review_files]
    if len({path.name for path in offered if Study(path).instrument}) < len(offered):
        raise InputError("Two of the review files have the same name. Rename one.")
    folder = (studies or Path("~/sst-hf-studies")).expanduser().resolve()
    tests, start = KnownTests(model.instrument, folder, offered), start_of(model, rubric)
    return _app_for(Context(model, public, allow_files or not public, rubric, folder, offered, tests, start=start))


def _app_for(context: Context) -> App:
    app = App(title="sst-hf", analytics_enabled=False)
    app.context = context
    with app:
        _lay_out(app, context)
    app.queue(max_size=context.limits.queue, default_concurrency_limit=4, api_open=False)
    return app


def _lay_out(app: App, context: Context) -> None:
    with gr.Row(elem_id="header"):
        look = {"label": "Language", "show_label": False, "container": False, "elem_id": "language", "render": False}
        language = gr.Radio([("日本語", "ja"), ("English", "en")], value=default_language(context.instrument), **look)
        page = Page(language)
        page.worded(panel, lambda say: {"value": render("header.html", say.language, context=context)}, min_width=0)
        language.render()
    if context.public:
        page.note("public", kind="warning", limit=context.limits.answer_length)
    study = gr.Textbox("", visible="hidden", container=False)  # the open review file's name
    if not context.public:
        own_tab.chooser(context, page, app, study)
    with gr.Tabs(elem_id="tabs") as tabs:
        with page.labelled(gr.Tab, "tab.try"):
            if context.has_model:
                try_tab.build(context, page, app)
            else:
                page.note("own.fault.no_model", kind="empty")
        if not context.public:
            with page.labelled(gr.Tab, "tab.study") as tab:
                study_tab.build(context, page, app, tab, study)
            with page.labelled(gr.Tab, "tab.review") as tab:
                review_tab.build(context, page, tab, study)
        elif context.allow_files:
            with page.labelled(gr.Tab, "tab.study"):
                visitor_tab.build(context, page, app)
        if context.has_model and not context.public:
            with page.labelled(gr.Tab, "tab.person"):
                person_tab.build(context, page, app)
        with page.labelled(gr.Tab, "tab.take"):
            if context.has_model:
                take_tab.build(context, page, app)
            else:
                page.note("own.fault.no_model", kind="empty")
        if not context.public:
            with page.labelled(gr.Tab, "tab.own"):
                own_tab.build(context, page)
    keep_open_tab(app, tabs)
    page.follow_language()
    app.load(None, None, language, js="() => sst.preferredLanguage()", **PRIVATE)
    language.input(None, language, js="(language) => sst.remember('language', language)", **PRIVATE)


class _LocalHeaders:
    """Forbids the page to call other hosts."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = OWN_CONTENT_ONLY
            await send(message)

        is_page = scope["type"] == "http" and PAGE.fullmatch(scope["path"]) and scope["method"] == "GET"
        await self.app(scope, receive, send_with_headers if is_page else send)


def _middleware(context: Context) -> list[Middleware]:
    """What every request passes through, whichever test's page it is for."""

    def other_test(key: str) -> tuple[App, dict[str, Any]]:
        other = context_of(key, context)
        return _app_for(other), _page_options(other)

    uploads = context.limits.upload_bytes * 4 // 3 if context.allow_files else 0  # they come as base64
    middleware = [Middleware(RequestBodyLimitMiddleware, max_body_size=uploads + 1_000_000)]
    if not context.public:
        middleware += [Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])]
        middleware += [Middleware(_LocalHeaders), Middleware(context.tests.pages.middleware, other_test)]
    return middleware


def _page_options(context: Context, middleware: Sequence[Middleware] = ()) -> dict[str, Any]:
    modules = Mount(MODULES, StaticFiles(directory=FOLDER / "static" / "modules"))
    fonts = [gr.themes.Font(name) for name in FONTS]
    return {
        "app_kwargs": {
            "middleware": list(middleware),
            "routes": [modules, *([] if context.public else [admission(context.token), desk.route(context)])],
        },
        "blocked_paths": [str(path) for path in (context.studies, *context.offered)],
        "max_file_size": 0,  # Gradio's own uploads, which it would keep on disk, are not used
        "theme": gr.themes.Default(primary_hue="blue", neutral_hue="slate", font=fonts),
        "css": REPORT_WORDING.with_name("study.css").read_text(encoding="utf-8")
        + "".join(map(static, ("app.css", "study_page.css", "desk.css", "own_test.css"))),
        "head": f"<script>{static('page.js')}{static('visit.js')}sst.modules = '.{MODULES}/';</script>",
        "footer_links": [],
        **dict.fromkeys(("run_history", "enable_monitoring", "ssr_mode", "pwa", "mcp_server"), False),
    }


def launch(
    app: App, *, port: int | None = None, host: str = LOOPBACK, open_browser: bool = False, block: bool = True
) -> str:
    """Serve the app until it is interrupted, or without `block` until `app.close()`.

    Returns its address, which unless the app is public holds the token that opens the studies.
    """
    if host != LOOPBACK and not app.context.public:
        raise InputError(f"Only the public app may listen on {host}: studies are personal data.")
    try:
        with patiently_and_directly():
            _, address, _ = app.launch(
                server_name=host,
                server_port=port,
                prevent_thread_lock=True,
                quiet=True,
                _frontend=False,  # or Gradio gives up if the page takes three seconds to load
                share=False,
                **_page_options(app.context, _middleware(app.context)),
            )
    except OSError as error:
        raise SSTError(f"Cannot listen on port {port or 'any'} of {host}. If it is in use, choose another.") from error
    if app.context.offered and not app.context.public:
        address = address.rstrip("/") + app.context.tests.home_of(app.context.offered[0])
    if not app.context.public:
        address += f"?token={app.context.token}"
        shutil.rmtree(app.context.studies / ".browsers", ignore_errors=True)  # release 0.1's record of who saw what
    print(f"sst-hf is running at {address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        webbrowser.open(address)
    if block:
        app.block_thread()
    return str(address)
