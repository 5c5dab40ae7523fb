"""One whole app for each test. The model that the app was started with has `/`, and each other test `/tests/KEY/`."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gradio as gr
from starlette.applications import Starlette
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from sst_hf.errors import SSTError

ADDRESS = re.compile(r"/tests/([^/]+)(/.*)?")


@dataclass(frozen=True)
class _Running:
    blocks: gr.Blocks
    server: Starlette
    life: asyncio.Task[None]


async def _live(server: Starlette, started: asyncio.Event) -> None:
    """Run Gradio's queue and its cleaning for a mounted app, until the event loop ends."""
    async with server.router.lifespan_context(server):
        started.set()
        await asyncio.Event().wait()


class Pages:
    """Lays out a test's app when it is first asked for."""

    def __init__(self) -> None:
        self._running: dict[str, _Running] = {}
        self._retired: list[_Running] = []
        self._starting = asyncio.Lock()

    def forget(self, key: str) -> None:
        """After a test has changed: its next visitor gets a new app. The old one finishes what it is doing."""
        if key in self._running:
            self._retired.append(self._running.pop(key))

    def close(self) -> None:
        """Stop every test's app."""
        for running in (*self._running.values(), *self._retired):
            running.blocks.close(verbose=False)

    async def _server(self, key: str, build: Callable[[str], tuple[gr.Blocks, dict[str, Any]]]) -> Starlette:
        async with self._starting:
            if key not in self._running:
                blocks, options = await asyncio.to_thread(build, key)
                server, started = gr.mount_gradio_app(Starlette(), blocks, f"/tests/{key}", **options), asyncio.Event()
                self._running[key] = _Running(blocks, server, asyncio.create_task(_live(server, started)))
                await started.wait()
            return self._running[key].server

    def middleware(self, app: ASGIApp, build: Callable[[str], tuple[gr.Blocks, dict[str, Any]]]) -> ASGIApp:
        """Sends a test's requests to its own app, which `build` returns with the options for mounting it."""

        async def route(scope: Scope, receive: Receive, send: Send) -> None:
            found = ADDRESS.fullmatch(scope["path"]) if scope["type"] == "http" else None
            try:
                chosen = await self._server(found[1], build) if found else app
            except SSTError:  # such as a bookmark of a test that was deleted
                chosen = RedirectResponse("/")
            await chosen(scope, receive, send)

        return route
