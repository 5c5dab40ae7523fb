"""Getting Gradio's server up behind a proxy, and on a machine that is slow or busy."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from gradio import http_server
from gradio.exceptions import ServerFailedToStartError


class _PatientServer(http_server.Server):  # type: ignore[misc]
    """Gradio gives a server five seconds to start, and then takes its port to be in use."""

    def run_in_thread(self) -> None:
        try:
            super().run_in_thread()
        except ServerFailedToStartError:
            while self.thread.is_alive() and not self.started:
                time.sleep(0.05)
            if not self.started:
                raise


@contextmanager
def patiently_and_directly() -> Iterator[None]:
    """Within this block, Gradio waits for its server as long as it takes, and calls it without a proxy.

    The variable is put back for later downloads: while it is set, Python ignores Windows' and macOS's proxy settings.
    """
    with patch.dict(os.environ, no_proxy="*"), patch.object(http_server, "Server", _PatientServer):
        yield
