"""From paths to the layouts of their answers. Files with the same columns are read together, as one table."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sst_hf.errors import AmbiguousInputError
from sst_hf.tables.answers.blocks import with_sessions_stacked, without_blocks
from sst_hf.tables.answers.finding import find_table
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.long import long_layout
from sst_hf.tables.answers.ordering import confirm_items
from sst_hf.tables.answers.reshaping import plain_table, response_columns
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.answers.table import Layout, Source, Table, stack
from sst_hf.tables.answers.wide import named_columns, wide_layout
from sst_hf.tables.formats.grid import Grid
from sst_hf.tables.formats.loading import ARCHIVES, SUFFIXES, contents, expand, load_grids
from sst_hf.tables.messages import NoAnswersError, fault, joined, listed, say
from sst_hf.tables.options import ReadOptions
from sst_hf.tables.tools import OURS

Paths = str | Path | Sequence[str | Path]


class File(NamedTuple):
    path: Path
    in_folder: bool  # a folder or an archive may hold other things too
    grids: list[Grid]  # none, if it is not of a kind that is read


def open_files(paths: Paths, options: ReadOptions, language: str = "") -> Iterator[File]:
    """The files named, those in the folders and archives named, and those that a pattern matches; each once."""
    found: dict[Path, tuple[Path, bool]] = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        files = expand(path)
        if files != [path] and not any(file.suffix.lower() in SUFFIXES for file in files):
            raise fault("no_files", path=path, kinds=", ".join(SUFFIXES))
        found |= {file.resolve(): (file, path.is_dir()) for file in files}
    if not found:
        raise fault("no_paths")
    for path, in_folder in found.values():
        for inner, data in contents(path) if not in_folder or path.suffix.lower() in SUFFIXES else [(path, b"")]:
            among_others = in_folder or inner != path
            unread = among_others and inner.suffix.lower() not in set(SUFFIXES) - set(ARCHIVES)
            yield File(inner, among_others, [] if unread else load_grids(inner, options.sheet, language, data))


def find_layouts(files: Iterable[File], job: Job, log: ReadingLog) -> list[Layout]:
    """The answers in the files. Sheets whose names leave doubt are tried only where no other sheet has answers."""
    tables, optional = [], set()
    for file in files:
        log.files[file.path] = len(log.files)
        own = _tables_in(file, job, log)
        optional |= {file.path} if file.in_folder or any(table.tool.trials for table in own) else set()
        tables += own
    logged = [set(table.names) for table in tables if table.tool.trials][:1]
    layouts: list[Layout] = []
    failures: list[tuple[Table, AmbiguousInputError]] = []
    sure = [_is_sure(table, job) for table in tables]
    for wanted in (True, False):
        done = {source.path for layout in layouts for source in layout.table.sources}
        batches: dict[object, list[Table]] = {}
        for table in (table for table, is_sure in zip(tables, sure, strict=True) if is_sure == wanted):
            if table.sources[0].path in done or (logged and not table.tool.name and set(table.names) < logged[0]):
                log.skip("no_answers", table.source)  # a codebook, or an experiment's list of conditions
            else:
                batches.setdefault(_kind(table, job), []).append(table)
        for table in map(stack, batches.values()):
            try:
                layouts.append(_layout(table, job))
            except NoAnswersError as error:
                failures.append((table, error))
    done = {source.path for layout in layouts for source in layout.table.sources}
    for table, failure in sorted(failures, key=lambda failed: -failed[0].cells.size):
        if not layouts or any(source.path not in optional | done for source in table.sources):
            raise failure
    answered = {layout.table.sources[origin] for layout in layouts for origin in set(layout.table.origins.tolist())}
    for table in [*(table for table, _ in failures), *(layout.table for layout in layouts)]:
        for source in (source for source in table.sources if source not in answered):
            log.skip("no_answers" if source.sheet else "no_item", source.name)
    return layouts


def _tables_in(file: File, job: Job, log: ReadingLog) -> list[Table]:
    tables = [find_table(grid, job) for grid in file.grids if len(grid.cells) > 1]
    if not tables and not file.in_folder:
        raise fault("empty", source=file.path.name)
    if not tables:
        log.skip("no_item" if file.grids else "kind", file.path.name)
    if any(table.tool is OURS for table in tables):
        if file.in_folder:
            log.skip("ours", file.path.name)
            return []
        ours = [table for table in tables if table.sources[0].sheet == "answers"]
        return ours or tables  # the other sheets repeat the answers, or log decisions that were undone
    return tables


def _is_sure(table: Table, job: Job) -> bool:
    """Whether the header alone says where the answers are. It matters only among sheets."""
    if not table.sources[0].sheet:
        return True
    named = job.finder.named(label for labels in table.labels for label in labels)
    return len(named) > 1 or bool(response_columns(table, ReadOptions()) and table.with_role("item"))


def _kind(table: Table, job: Job) -> object:
    """What tables must share to be read as one. JATOS spreads a run over files, and a sheet of scores stays apart."""
    source = table.sources[0]
    if table.tool.trials and (source.path.suffix == ".txt" or "comp-result" in source.path.parent.name):
        return table.tool.name
    if not table.tool.name and not response_columns(table, ReadOptions()) and table.with_role("item"):
        return id(table)  # it may lie on its side
    worded = bool(source.sheet) and sum(map(table.is_text, range(len(table.names)))) > 2
    return table.tool.name, frozenset(zip(table.names, table.labels, strict=True)), worded


def _layout(table: Table, job: Job) -> Layout:
    """Try the shapes in turn: items across the top, items down the side, and numbers across the top."""
    options = job.options
    if not len(table.rows):
        raise NoAnswersError(say("empty", source=table.source))
    table = with_sessions_stacked(table, job)
    by_item = named_columns(table, job)
    named_long = (options.item_column and options.response_column) or (table.tool is OURS and table.named("response"))
    layout = None
    if not options.question_columns and (len(by_item) < 2 or named_long):
        layout = long_layout(without_blocks(table, job), job)
    if layout is None:
        layout = wide_layout(plain_table(table, options) if table.tool.trials else table, by_item, job)
    if layout is None:
        problem = say("no_layout", source=table.source, item=job.instrument.items[0].id, names=listed(table.names))
        raise NoAnswersError(joined([problem, say("another_test")]))
    if not len(layout.items):
        raise NoAnswersError(say("empty", source=table.source))
    for option in ("item_column", "response_column", "score_column") if layout.shape != "long" else ():
        if name := getattr(options, option):
            table.columns(name, option)
    confirm_items(layout, job)
    return layout


def labels_of(sources: Sequence[Source]) -> list[str]:
    """For each source its file's name, with as much of its path and sheet as tells it from the others."""
    files = Counter(source.path for source in sources)
    stems = Counter(path.stem for path in files)
    parts = {path: path.absolute().parts for path in files}
    depth = min(map(len, parts.values())) - 1
    while len({own[:depth] for own in parts.values()}) > 1:
        depth -= 1
    names = {path: path.stem if stems[path.stem] == 1 else "/".join(parts[path][depth:]) for path in files}
    if len(files) == 1 and sources[1:]:
        return [source.sheet for source in sources]
    return [f"{names[s.path]} {s.sheet}" if files[s.path] > 1 else names[s.path] for s in sources]
