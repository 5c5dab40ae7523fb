"""Saving and loading a model folder: JSON and safetensors, and nothing that can run."""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from sst_hf.errors import ModelError, require_extra
from sst_hf.files import replacing_folder
from sst_hf.models import Scorer
from sst_hf.models.manifest import FILE_NAME, Manifest


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _own_files(folder: Path) -> list[str]:
    """The files of the model that is being overwritten. Left there, another tokenizer's would be picked up."""
    try:
        return [name for name in Manifest.read(folder).checksums if Path(name).name == name != ".."]
    except ModelError:  # the folder holds no model, or a damaged one
        return []


def save(scorer: Scorer, manifest: Manifest, folder: Path) -> Manifest:
    """Write the folder, and return the manifest as stored."""
    with replacing_folder(folder, FILE_NAME, _own_files) as draft:
        scorer.save(draft)
        files = sorted(path for path in draft.rglob("*") if path.is_file())
        manifest = replace(manifest, checksums={path.relative_to(draft).as_posix(): _checksum(path) for path in files})
        manifest.write(draft)
    return manifest


def _verify(folder: Path, manifest: Manifest) -> None:
    for name, checksum in manifest.checksums.items():
        if Path(name).anchor or ".." in Path(name).parts:
            raise ModelError(f"The model in {folder} is damaged: it names a file outside its folder.")
        if not (folder / name).is_file() or _checksum(folder / name) != checksum:
            raise ModelError(f"The model in {folder} is damaged: {name} is missing or was changed.")


def _load_scorer(folder: Path, manifest: Manifest, kind: str) -> Scorer:
    if kind == "lexical":
        from sst_hf.models.lexical.scorer import LexicalScorer

        return LexicalScorer.load(folder, manifest)
    require_extra("train")
    from sst_hf.models.ensemble import EnsembleScorer
    from sst_hf.models.transformer.scorer import TransformerScorer

    if kind == "transformer":
        return TransformerScorer.load(folder, manifest)
    members = (_load_scorer(folder, manifest, "lexical"), TransformerScorer.load(folder, manifest))
    return EnsembleScorer(members, manifest.settings["member_weights"])


def load(folder: Path) -> tuple[Scorer, Manifest]:
    """The scorer and the manifest in a folder that `locate` found, once every file has been checked."""
    manifest = Manifest.read(folder)
    try:
        _verify(folder, manifest)
        manifest.language.prepare("", ("a", "ab"))  # so that a broken pattern shows now
        return _load_scorer(folder, manifest, manifest.kind), manifest
    except PermissionError as error:
        raise ModelError(f"You may not read {error.filename or folder}. Ask its owner for permission.") from error
    except (OSError, ValueError, KeyError, TypeError, AttributeError, re.error) as error:
        raise ModelError(f"The model in {folder} is damaged: {error}") from error
