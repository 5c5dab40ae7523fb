"""The product in a browser. It needs the `app` extra."""

from sst_hf.app.server import build_app, launch

__all__ = ["build_app", "launch"]
