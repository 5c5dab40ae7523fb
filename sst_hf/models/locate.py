"""From what the user calls a model, a folder or a Hub ID, to its folder."""

import re
from pathlib import Path

from sst_hf.errors import ModelError, NetworkError
from sst_hf.files import whole_folder
from sst_hf.models.manifest import FILE_NAME, Manifest

PACKAGED = Path(__file__).parent.parent / "data" / "model"
_NAME = r"\w(?:[\w.-]{0,94}\w)?"


def is_hub_id(name: str) -> bool:
    """Whether `name` has the form USER/NAME that the Hub allows."""
    return bool(re.fullmatch(f"{_NAME}/{_NAME}", name, re.ASCII)) and not re.search(r"--|\.\.|\.git$", name)


def listed_files(folder: Path) -> list[str]:
    """The model's files, besides its manifest."""
    return list(Manifest.read(folder).checksums)


def _cached(repo: str, revision: str | None) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    if not isinstance(manifest := try_to_load_from_cache(repo, FILE_NAME, revision=revision), str):
        return None
    folder = Path(manifest).parent
    return folder if all((folder / name).is_file() for name in listed_files(folder)) else None


def _download(repo: str, revision: str | None) -> Path:
    """The manifest and the files that it lists, all from one commit."""
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_download, hf_hub_url

    from sst_hf.models.hub_errors import explaining_hub_failure

    try:
        with explaining_hub_failure(f"{repo} is not a folder here, and cannot be downloaded."):
            try:
                commit = get_hf_file_metadata(hf_hub_url(repo, FILE_NAME, revision=revision)).commit_hash
            except errors.RemoteEntryNotFoundError:
                raise ModelError(f"{repo} is not an sst-hf model: it has no {FILE_NAME}.") from None
    except NetworkError:
        if folder := _cached(repo, revision):
            return folder
        raise
    with explaining_hub_failure(f"The download of {repo} did not finish."):
        folder = Path(hf_hub_download(repo, FILE_NAME, revision=commit)).parent
        for name in listed_files(folder):
            hf_hub_download(repo, name, revision=commit)
        # This points the cache's `revision` at the commit. It comes last, so a broken update spares the older copy.
        hf_hub_download(repo, FILE_NAME, revision=revision)
    return folder


def locate(model: str | Path | None, revision: str | None = None) -> Path:
    """The folder of a model: the packaged one, a local one, or a download.

    The Hub is asked only about a text like `user/name`, where there is no `user` here or a revision is given.
    """
    hub_id = model if isinstance(model, str) and is_hub_id(model) else None
    if hub_id and (revision or not Path(hub_id).parent.exists()):
        return _download(hub_id, revision or None)
    if revision:
        raise ModelError("A revision is for a Hub model. Name one, as USER/NAME.")
    if model is None:
        return PACKAGED
    if not Path(model).is_dir():
        hint = " For the Hub's model of that name, give the revision main." if hub_id else ""
        raise ModelError(f"There is no model folder {model}.{hint}")
    return whole_folder(Path(model))
