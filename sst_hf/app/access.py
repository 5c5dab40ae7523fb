"""Who sees the studies: whoever has the token that the app printed when it was launched.

The page sends it in a header. A cookie would also go to every other program on this machine that serves a page.
"""

import secrets
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from sst_hf.errors import InputError
from sst_hf.wording import Message

HEADER = "X-SST-Token"


class LockedError(InputError):
    """A request came without this launch's token."""


def new_token() -> str:
    """A secret for one launch."""
    return secrets.token_hex(24)


def _has_token(request: Request, token: str) -> bool:
    """A page may send two: the one in its address, and the one that its browser last saw work."""
    sent = request.headers.get(HEADER, "").split()[:2]
    return any(secrets.compare_digest(one.encode(), token.encode()) for one in sent)


def check_token(request: Request, token: str) -> None:
    """Refuse a request, Gradio's or Starlette's, unless it has `token`."""
    if not _has_token(request, token):
        raise LockedError(Message(Path(__file__).with_name("wording.yaml"), "locked", {}))


def admission(token: str) -> Route:
    """The route that tells a page whether its token is this launch's, so that an old address replaces no newer one."""

    async def admitted(request: Request) -> Response:
        return Response("yes" if _has_token(request, token) else "no", headers={"Cache-Control": "no-store"})

    return Route("/admitted", admitted)
