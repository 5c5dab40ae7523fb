"""Writing tables for Excel: whole or not at all, never over an input, and with every answer staying text."""

import codecs
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import pandas as pd

from sst_hf.errors import OutputError
from sst_hf.files import check_writable, replacing_files
from sst_hf.tables.formats.exports import FORMULA
from sst_hf.tables.formats.loading import expand
from sst_hf.tables.limits import MAX_XLSX_ROWS

SCRATCH_PREFIX = "sst-hf-answers-"  # of every temporary folder that may hold answers, so that a withdrawal finds it
_ABANDONED_SECONDS = 600


def _paths(path: Path, names: Iterable[str]) -> list[Path]:
    """A workbook holds every table. With CSV the first goes to `path`, and each other one beside it."""
    companions = list(names)[1:] if path.suffix.lower() == ".csv" else []
    return [path, *(path.with_stem(f"{path.stem}_{name}") for name in companions)]


def check_output(
    path: str | Path, inputs: Iterable[str | Path] = (), names: Iterable[str] = ("answers", "totals"), rows: int = 0
) -> None:
    """Refuse, before any slow work, an output that could not be written or would replace one of `inputs`."""
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise OutputError(f"Cannot write {path}: the output's name must end in .csv or .xlsx.")
    if path.suffix.lower() == ".xlsx" and rows > MAX_XLSX_ROWS:
        raise OutputError(f"{rows:,} rows do not fit in an Excel sheet, which holds {MAX_XLSX_ROWS:,}. Write a .csv.")
    sources = list(inputs)
    for target in _paths(path, names):
        check_not_an_input(target, sources)


def check_not_an_input(target: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse a file that cannot be written, or that is among `inputs` or in their folders."""
    check_writable(target)
    files = (file for source in inputs for file in expand(Path(source)))
    if target.exists() and any(file.exists() and target.samefile(file) for file in files):
        raise OutputError(f"{target} is one of the inputs, and is never overwritten. Choose another output.")


def check_unedited(path: Path) -> None:
    """Refuse to replace a workbook, or a study's CSV export, in which someone has worked."""
    if path.is_file():
        from sst_hf.tables.fingerprints import edited_sheets  # here, since most outputs are new

        sheets = ", ".join(sorted(edited_sheets(path)))
        if sheets:
            raise OutputError(
                f"{path} has edits or sheets that were never imported ({sheets}), so it is not overwritten. "
                "Choose another output, or first import its scores into their study."
            )


def abandoned_drafts(folder: Path, seconds: float) -> list[Path]:
    """The half-written tables and review files in a folder that nothing has touched for so many seconds."""
    found = []
    for draft in folder.glob(f".{'[0-9a-f]' * 8}.partial.*"):
        with suppress(OSError):  # it was finished meanwhile
            ours = draft.suffix in (".csv", ".xlsx", ".sqlite") or draft.suffix.startswith(".format-")
            found += [draft] if ours and draft.stat().st_mtime <= time.time() - seconds else []
    return found


def write_tables(
    path: str | Path,
    tables: Mapping[str, pd.DataFrame],
    inputs: Iterable[str | Path] = (),
    scale: Sequence[int] = (),
    imported: bool = False,
) -> list[Path]:
    """Write the sheets of OUT.xlsx, or OUT.csv and an OUT_<name>.csv for each further table. Returns the files.

    With a `scale`, a workbook takes such scores and nothing else. An edited file is replaced only if it was `imported`.
    """
    path = Path(path)
    check_output(path, inputs, tables, max(map(len, tables.values())))
    if not imported:
        check_unedited(path)
    for draft in abandoned_drafts(path.parent, _ABANDONED_SECONDS):
        with suppress(OSError):
            draft.unlink()
    paths = _paths(path, tables)
    with replacing_files(paths) as drafts:
        if path.suffix.lower() == ".xlsx":
            from sst_hf.tables.workbook_writing import write_workbook

            write_workbook(drafts[0], tables, scale)
        else:
            for draft, table in zip(drafts, tables.values(), strict=True):
                _write_csv(draft, table)
    return paths


def _is_text(column: pd.Series) -> bool:
    return not pd.api.types.is_numeric_dtype(column)  # booleans count as numbers


def _write_csv(path: Path, table: pd.DataFrame) -> None:
    import pyarrow
    import pyarrow.csv

    def guarded(column: pd.Series) -> pd.Series:
        texts = column.astype("str")
        risky = texts.str.contains(FORMULA)
        return texts.mask(risky, "'" + texts) if risky.any() else texts

    columns = [pyarrow.array(guarded(column) if _is_text(column) else column) for _, column in table.items()]
    with path.open("wb") as file:
        file.write(codecs.BOM_UTF8)  # without it, Japanese Excel assumes CP932
        pyarrow.csv.write_csv(pyarrow.table(columns, names=guarded(table.columns.to_series()).tolist()), file)
