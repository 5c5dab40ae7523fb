"""Each file's answers, before they are put together: which sheets count, and what is taken from them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sst_hf.columns import kept_name
from sst_hf.errors import InputError
from sst_hf.tables.answers.items import ItemFinder
from sst_hf.tables.answers.layouts import find_layout, first_row_with_item, guess_layout, no_answers
from sst_hf.tables.answers.participants import identify
from sst_hf.tables.answers.scores import human_scores
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.answers.table import Layout
from sst_hf.tables.formats.grid import Grid, Mask, Numbers, Texts, blank
from sst_hf.tables.formats.loading import SUFFIXES, expand, load_grids
from sst_hf.tables.options import ReadOptions, ambiguous, listed
from sst_hf.tables.tools import exports

WORKING_COLUMNS = ["source", "row", "unreached"]  # dropped once the files are read


@dataclass(frozen=True)
class File:
    path: Path
    label: str  # its name, with as much of its path as tells it from the others
    in_folder: bool  # a folder may hold other things too
    grids: list[Grid]


@dataclass(frozen=True)
class Part:
    """The answers of one file or sheet."""

    label: str  # tells it from all other parts
    name: str  # stands in for a participant's ID
    participants: Texts | str  # or FILE_NAME or ROW_NUMBER
    columns: dict[str, Texts | Numbers | Mask]  # item, response, row, unreached, scores and kept columns


def open_files(paths: str | Path | Sequence[str | Path], options: ReadOptions) -> Iterator[File]:
    """The files named, those in the folders named, and those that a pattern matches; each once."""
    found: dict[Path, tuple[Path, bool]] = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        files = expand(path)
        if not files:
            raise InputError(f"{path} holds no file of these kinds: {', '.join(SUFFIXES)}.")
        found |= {file.resolve(): (file, path.is_dir()) for file in files}
    if not found:
        raise InputError("No file was given.")
    stems = Counter(path.stem for path, _ in found.values())
    depth = min(len(path.parts) for path in found) - 1
    while len({path.parts[:depth] for path in found}) > 1:
        depth -= 1
    for resolved, (path, in_folder) in found.items():
        label = path.stem if stems[path.stem] == 1 else "/".join(resolved.parts[depth:])
        yield File(path, label, in_folder, load_grids(path, options.sheet))


def parts_of(file: File, finder: ItemFinder, options: ReadOptions, scored: bool, log: ReadingLog) -> list[Part]:
    grids = file.grids
    layouts = {grid.sheet: layout for grid in grids if (layout := find_layout(grid, finder, options))}
    try:
        layouts = layouts or _guessed(grids, finder, options)
    except InputError as fault:
        # A folder holds other things too, and jsPsych saves a file for someone who left before the first item
        stray = file.in_folder or any("trial_type" in grid.cells[:1] for grid in grids)
        if not stray or any(first_row_with_item(grid, finder) is not None for grid in grids):
            raise
        log.skip("no item of the test", file.path.name, fault)
        return []
    if file.in_folder and any(layout.table.tool == exports.OURS for layout in layouts.values()):
        log.skip("results of sst-hf", file.path.name)
        return []
    if any(layout.table.tool == exports.OURS for layout in layouts.values()):
        layouts.pop("decisions", None)  # a review's log, undone decisions included
    for grid in grids:
        if grid.sheet not in layouts and len(grid.cells):
            log.skip("no answers", f"sheet {grid.sheet!r}")
    if len(layouts) > 1:
        layouts = _distinct_sheets(file, layouts, options, scored, log)
    parts = [_part(layout, file.label, options, scored, log) for layout in layouts.values()]
    if len(parts) == 1:
        return parts
    return [
        replace(part, label=f"{file.label} {sheet}", name=sheet) for part, sheet in zip(parts, layouts, strict=True)
    ]


def _guessed(grids: list[Grid], finder: ItemFinder, options: ReadOptions) -> dict[str, Layout]:
    layouts, faults = {}, []
    for grid in sorted(grids, key=lambda grid: -grid.cells.size):
        try:
            if layout := guess_layout(grid, finder, options):
                layouts[grid.sheet] = layout
        except InputError as fault:
            faults.append((grid.cells.size, fault))
    # A small sheet that makes no sense is a codebook; one as large as those that do holds answers too
    smallest = min((grid.cells.size for grid in grids if grid.sheet in layouts), default=0)
    if faults and faults[0][0] >= smallest:
        raise faults[0][1]
    if not layouts:
        raise no_answers(max(grids, key=lambda grid: grid.cells.size), finder)
    return {grid.sheet: layouts[grid.sheet] for grid in grids if grid.sheet in layouts}


def _distinct_sheets(
    file: File, layouts: dict[str, Layout], options: ReadOptions, scored: bool, log: ReadingLog
) -> dict[str, Layout]:
    """Of several sheets with answers: leave out copies, keep different people, and ask about anything else."""

    def lacks_scores(sheet: str) -> bool:
        try:
            return scored and not human_scores(layouts[sheet], options, scored)
        except InputError:
            return True

    seen: dict[tuple[str, str], str] = {}
    kept = []
    for sheet in sorted(layouts, key=lambda sheet: (lacks_scores(sheet), -len(layouts[sheet].items))):
        layout = layouts[sheet]
        people, _ = identify(layout, options, scored)
        names = [sheet] * len(layout.items) if isinstance(people, str) else people.tolist()
        answers = dict(zip(zip(names, layout.items, strict=True), layout.responses, strict=True))
        if answers.items() <= seen.items():
            log.skip("the same answers again" if answers else "no answers", f"sheet {sheet!r}")
        elif answers.keys() & seen.keys() and options.repeats is None:
            problem = (
                f"{file.path.name} has different answers by the same people on the sheets {listed(list(layouts))}."
            )
            raise ambiguous(problem, "sheet", list(layouts))
        else:
            seen |= answers
            kept.append(sheet)
    return {sheet: layout for sheet, layout in layouts.items() if sheet in kept}


def _part(layout: Layout, label: str, options: ReadOptions, scored: bool, log: ReadingLog) -> Part:
    table, positions = layout.table, layout.positions
    participants, origin = identify(layout, options, scored)
    unreached = exports.unfinished(table)[positions]
    unreached[unreached] = blank(layout.responses[unreached])
    columns: dict[str, Texts | Numbers | Mask] = {"item": layout.items, "response": layout.responses}
    used = {"participant": origin} | layout.used
    try:
        scores, used["score"] = human_scores(layout, options, scored)
        columns |= scores
    except InputError:
        if scored or options.score_column:
            raise
    for column in (column for names in options.keep for column in table.columns(names, "keep")):
        columns[kept_name(table.names[column], WORKING_COLUMNS)] = table[column][positions]
    log.add(table, layout.shape, used)
    return Part(label, label, participants, columns | {"row": table.rows[positions], "unreached": unreached})
