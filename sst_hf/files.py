"""Writing files and folders whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sst_hf.errors import OutputError

_INCOMING = ".incoming"  # within a folder that is being replaced: the whole of its new contents


def _sibling(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(4)}.partial{path.suffix}")


@contextmanager
def _explaining_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = " If it is open in Excel or another program, close it." if isinstance(error, PermissionError) else ""
        raise OutputError(f"Cannot write {path}: {error.strerror or error}.{hint} It was left as it was.") from error


def check_writable(path: Path) -> None:
    """Refuse now, touching nothing, a file that is read-only, locked by Excel, or in a folder closed to us."""
    with _explaining_failure(path):
        folder = next(parent for parent in path.resolve().parents if parent.exists())
        if path.exists():
            path.open("r+b").close()
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise OutputError(f"Cannot write {path}: {folder} is not a folder that you may write in.")


@contextmanager
def replacing_files(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Yield a path to write to for each of `paths`. None takes its place until all are safely on disk."""
    targets = [path.resolve() for path in paths]
    drafts = list(map(_sibling, targets))
    with _explaining_failure(paths[0]), ExitStack() as cleanup:
        for draft, target in zip(drafts, targets, strict=True):
            target.parent.mkdir(parents=True, exist_ok=True)
            cleanup.callback(draft.unlink, missing_ok=True)
            draft.touch()
            if target.is_file():
                shutil.copymode(target, draft)
        yield drafts
        for draft in drafts:
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
        for path in paths[1:]:  # if the first cannot be replaced, nothing has been yet
            check_writable(path)
        for draft, target in zip(drafts, targets, strict=True):
            draft.replace(target)


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a path to write to. It takes the place of `path` only if the block succeeds."""
    with replacing_files([path]) as (draft,):
        yield draft


def whole_folder(path: Path) -> Path:
    """Where to read a folder that `replacing_folder` wrote: `path` itself, unless replacing it was interrupted."""
    return path / _INCOMING if (path / _INCOMING).is_dir() else path


def check_replaceable(path: Path, marker: str) -> None:
    """Refuse a folder that is neither new, empty, nor one of ours, which the file `marker` tells."""
    if path.exists() and not (whole_folder(path) / marker).is_file() and (not path.is_dir() or any(path.iterdir())):
        raise OutputError(f"{path} exists and was not written by this command. Choose a new or empty folder.")
    check_writable(path / marker)


def _move_in(target: Path, marker: str, own_files: Callable[[Path], Iterable[str]]) -> None:
    """Copy a folder's incoming files to their places. They stay whole meanwhile, so this can start again."""
    incoming = target / _INCOMING
    for name in [*own_files(target), marker]:  # without its marker, nobody takes the mixed folder for whole
        (target / name).unlink(missing_ok=True)
    for file in sorted(incoming.rglob("*"), key=lambda file: file == incoming / marker):  # the marker goes last
        if file.is_file():
            destination = target / file.relative_to(incoming)
            destination.parent.mkdir(parents=True, exist_ok=True)
            destination.unlink(missing_ok=True)  # it may be a link, or mapped into memory
            shutil.copy(file, destination)
    shutil.rmtree(incoming.rename(_sibling(target)), ignore_errors=True)


@contextmanager
def replacing_folder(
    path: Path, marker: str, own_files: Callable[[Path], Iterable[str]] = lambda _: ()
) -> Iterator[Path]:
    """Yield a folder to fill. If the block succeeds, one rename makes its files those of `whole_folder(path)`.

    They then move into `path`. The earlier files there that `own_files` names are removed, and all others are kept.
    """
    target = path.resolve()
    draft = _sibling(target)
    with _explaining_failure(path):
        check_replaceable(path, marker)
        if (target / _INCOMING).is_dir():
            _move_in(target, marker, own_files)
        try:
            draft.mkdir(parents=True)
            yield draft
            if not target.exists():
                draft.rename(target)
                return
            draft.rename(target / _INCOMING)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    try:
        _move_in(target, marker, own_files)
    except OSError as error:
        raise OutputError(f"The new files are whole in {path / _INCOMING}, but cannot move up: {error}") from error
