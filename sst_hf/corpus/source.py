"""Where the authors' files come from: a local copy, or their repository at a pinned commit."""

import hashlib
import os
from pathlib import Path
from urllib.parse import quote

import yaml

from sst_hf.errors import InputError, NetworkError
from sst_hf.files import replacing_file

REPOSITORY = "okaexp/Japanese_version_of_SST"
COMMIT = "7f5e8ee2e6cfa34fc7e0e5a0999c228a7d37acbe"
BASE_URL = f"https://raw.githubusercontent.com/{REPOSITORY}/{COMMIT}"
MAX_BYTES = 5_000_000
FILES: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())

_BY_HAND = (
    f"To fetch the files by hand, download https://github.com/{REPOSITORY}/archive/{COMMIT}.zip, unpack it, "
    "and set the environment variable SST_JA_SOURCE to the unpacked folder."
)


def local_path(name: str) -> Path:
    """Where the file is, or would be after a download."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sst-hf" / COMMIT
    return Path(os.environ.get("SST_JA_SOURCE") or cache).expanduser() / FILES[name]["path"]


def _download(url: str, file_name: str) -> bytes:
    """At most `MAX_BYTES` of a file. httpx2 follows the proxy variables and trusts the system's certificates."""
    import httpx2

    try:
        with httpx2.stream("GET", url, timeout=30, follow_redirects=True) as response:
            if response.is_success:
                return next(response.iter_bytes(MAX_BYTES), b"")
            cause = f"HTTP {response.status_code}"
    except (httpx2.HTTPError, OSError, ImportError, ValueError) as error:  # the last two: a proxy that it cannot use
        cause = str(error)
    raise NetworkError(f"Cannot download {file_name}: {cause}. {_BY_HAND}")


def fetch(name: str) -> Path:
    """The file's path. Without `SST_JA_SOURCE`, it is downloaded once and verified."""
    path, checksum = local_path(name), FILES[name]["sha256"]
    if os.environ.get("SST_JA_SOURCE"):
        if not path.is_file():
            raise InputError(f"SST_JA_SOURCE is set, but {path} does not exist. {_BY_HAND}")
        return path
    if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == checksum:
        return path
    content = _download(f"{BASE_URL}/{quote(FILES[name]['path'])}", path.name)
    if hashlib.sha256(content).hexdigest() != checksum:
        raise NetworkError(f"The download of {path.name} has the wrong SHA-256. {_BY_HAND}")
    with replacing_file(path) as draft:
        draft.write_bytes(content)
    return path
