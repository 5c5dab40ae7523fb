"""The app starts on a university's network, and on a slow machine."""

import itertools
import os
import time
import urllib.request
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from gradio import http_server

from tests.app.driving import free_port, serving


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http"), ("ALL_PROXY", "socks5")])
def test_it_starts_behind_a_proxy_which_downloads_still_use(model, monkeypatch, variable, scheme):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv(variable, f"{scheme}://127.0.0.1:{free_port()}")
    proxies = urllib.request.getproxies()
    with serving(model, public=True) as address:
        assert httpx.get(f"{address}config", trust_env=False).is_success
        assert urllib.request.getproxies() == proxies != {}


def test_it_starts_when_everything_takes_longer_than_gradio_allows(model, monkeypatch):
    def load_slowly(config, load=uvicorn.Config.load):
        time.sleep(0.2)
        load(config)

    def time_out(*_, **__):
        raise httpx.ReadTimeout("busy")

    minutes = itertools.count(step=60)
    monkeypatch.setattr(http_server, "time", SimpleNamespace(time=lambda: next(minutes), sleep=time.sleep))
    monkeypatch.setattr(uvicorn.Config, "load", load_slowly)
    monkeypatch.setattr(httpx, "head", time_out)
    with serving(model, public=True) as address:
        assert httpx.get(f"{address}config").is_success
