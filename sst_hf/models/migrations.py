"""Older manifests, brought up to the newest format in memory. No other module knows an older format."""

import json
from pathlib import Path
from typing import Any

Stored = dict[str, Any]
_FORMAT_1 = Path(__file__).parent / "format_1"  # frozen: what the first release's code did, as profiles


def _from_1_to_2(stored: Stored) -> Stored:
    """Format 1 left the language to the code, and kept its estimate flat."""
    language = stored["instrument"]["language"]
    frozen = json.loads((_FORMAT_1 / f"{language if language in ('ja', 'en') else 'other'}.json").read_bytes())
    if stored["kind"] == "transformer":
        del frozen["profile"]["words"], frozen["canary_checksum"]
    flat = stored.get("estimate")
    if flat:
        estimate = {key: flat.pop(key) for key in ("method", "reliable")}
        agreement = {"n": flat.pop("n"), "confusion": flat.pop("confusion"), "intervals": flat.pop("intervals", {})}
        stored["estimate"] = estimate | {"agreement": agreement | {"measures": flat}}
    return {**stored, **frozen}


_STEPS = [_from_1_to_2]
FORMAT_VERSION = len(_STEPS) + 1


def migrate(stored: Stored, version: int) -> Stored:
    """The JSON of a manifest of format `version`, as the newest format would hold it."""
    for step in _STEPS[version - 1 :]:
        stored = step(stored)
    return stored
