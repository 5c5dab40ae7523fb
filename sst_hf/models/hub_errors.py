"""The Hub client's failures as messages for users. Its own texts are left out, since one of them quotes the token."""

from collections.abc import Iterator
from contextlib import contextmanager

from huggingface_hub import errors, get_token
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]  # its `__all__` is computed

from sst_hf.errors import NetworkError

LOG_IN = "Run `hf auth login`, or set HF_TOKEN."
_ADVICE = {
    401: f"The token is missing, wrong or expired. {LOG_IN}",
    402: "That needs a paid Hub plan.",
    403: "This token is not permitted to. Check the name before the slash, and the token's permissions.",
    429: "The Hub is limiting requests. Wait a few minutes, and try again.",
}


def _refusal(error: errors.HfHubHTTPError) -> str:
    status = error.response.status_code
    if isinstance(error, errors.GatedRepoError):
        return f"It is gated: ask for access on its page. Then log in. {LOG_IN}"
    if isinstance(error, errors.RepositoryNotFoundError):  # what strangers are told of a private repository, too
        return f"The Hub has no such repository, or it is private and you are not logged in as a member. {LOG_IN}"
    if isinstance(error, errors.RevisionNotFoundError):
        return "It has no such branch, tag or commit."
    said = " ".join((error.server_message or "").split())
    token = get_token()
    said = said.replace(token, "[token]") if token else said
    return f"{_ADVICE.get(status, 'Try again later.' if status >= 500 else '')} (HTTP {status}: {said[:300]})".lstrip()


def _reason(error: BaseException) -> str | None:
    if isinstance(error, errors.HfHubHTTPError):
        return _refusal(error)
    if isinstance(error, errors.OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set."
    if isinstance(error, UnicodeEncodeError | httpx.LocalProtocolError):
        return f"The token holds characters that no token has. {LOG_IN}"
    if isinstance(error, httpx.HTTPError):
        return f"The connection to the Hub failed ({type(error).__name__}). Check the network, and try again."
    return _reason(error.__cause__) if error.__cause__ else None


@contextmanager
def explaining_hub_failure(what_failed: str) -> Iterator[None]:
    """Turn the block's failures into a NetworkError that starts with `what_failed`."""
    try:
        yield
    except (httpx.HTTPError, OSError, RuntimeError, ValueError) as error:  # large files fail with the last three
        raise NetworkError(f"{what_failed} {_reason(error) or error}") from None
