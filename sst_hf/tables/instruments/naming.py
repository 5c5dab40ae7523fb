"""Items as a user's own files name them, where no instrument is known yet."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from sst_hf.instrument import SST, Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.finding import HEADER_ROWS, table_with
from sst_hf.tables.answers.items import ItemFinder, is_misspelling
from sst_hf.tables.answers.reshaping import plain_table
from sst_hf.tables.answers.scores import is_unscored
from sst_hf.tables.answers.table import Table, fill_down
from sst_hf.tables.formats.grid import Grid, as_texts, blank, each
from sst_hf.tables.limits import MAX_ITEMS, check_limit
from sst_hf.tables.messages import fault, shown
from sst_hf.tables.options import ReadOptions
from sst_hf.text import normalise

_WORD = r"[^\W\d_]{1,20}"
_NOUN = "[一-鿿ァ-ヶー々]{1,12}"
_PAIRS = (
    rf"({_WORD}(?: {_WORD})?) [-‐–—―−/&] ({_WORD}(?: {_WORD})?)",
    rf"({_WORD}) ?[-‐–—―−/&・] ?({_WORD})",
    rf"({_NOUN}) ?と ?({_NOUN})",
    "([一-鿿]{1,12})ー([一-鿿]{1,12})",
)
_SCORE_AFFIX = r"[\W_]*(?:scores?|ratings?|points?|得点|点数|採点|評定|スコア)[\W_]*"
_SST = ItemFinder(SST)


def new_item(name: str, words: Sequence[str] = (), question: str = "") -> Item:
    """The item that a user writes so. A pair of the SST gets the SST's spelling; other IDs stay as written."""
    name, words = name.strip(), tuple(filter(None, map(str.strip, words)))
    if len(words) not in (0, 2):
        raise fault("test.two_words", item=shown(name or words[0]))
    if known := _SST.named([name, " - ".join(words), question]):
        return next(iter(known.values()))
    if words:
        return Item(name or "-".join(words), words, question.strip())
    found = next(filter(None, (re.fullmatch(pair, normalise(name).strip("「」『』【】()[]")) for pair in _PAIRS)), None)
    is_pair = found and not question and not any(word.isascii() and len(word) < 2 for word in found.groups())
    return Item(name or question.strip(), found.groups() if found and is_pair else (), question.strip())


def distinct_items(items: Iterable[Item]) -> list[Item]:
    """Each item once, under its first spelling. A rare misspelling of an SST pair is no item."""
    counts: Counter[Item] = Counter()
    first: dict[object, Item] = {}
    for item, count in Counter(items).items():
        spelt_out = item.words and all(fold(word) in fold(item.id) for word in item.words)
        counts[first.setdefault(frozenset(map(fold, item.words)) if spelt_out else fold(item.id), item)] += count
    check_limit("The test", len(counts), MAX_ITEMS, "items")
    common = [item for item in SST.items if item in counts]
    return [
        item
        for item, count in counts.items()
        if item in common or not any(2 * count < counts[other] and is_misspelling(item.id, other) for other in common)
    ]


def item_per_row(table: Table, options: ReadOptions) -> list[Item | None]:
    """Each row's item, from its ID, its two words and its question, whichever the table has."""
    words = [*table.with_role("word1")[:1], *table.with_role("word2")[:1]]
    names = [column for column in table.with_role("item") if not table.is_empty(column)][:1]
    if options.item_column:
        chosen = table.columns(options.item_column, "item_column")
        names, words = ([], chosen) if len(chosen) == 2 else (chosen[:1], [])
    questions = [column for column in table.with_role("question") if column not in names][:1]
    if len(words) == 2 and names and names[0] in table.with_role("question") and not options.item_column:
        names, questions = [], names
    empty = as_texts([""] * len(table.rows))
    columns = [[*names, None][0], *(words if len(words) == 2 else [None, None]), [*questions, None][0]]
    cells = [
        empty if c is None else each(lambda text: "" if headers.is_nothing(text) else text, table[c]) for c in columns
    ]
    rows = list(zip(*cells, strict=True))
    check_limit(table.source, len(distinct := set(rows)), 20 * MAX_ITEMS, "items")
    items = {row: new_item(row[0], row[1:3], row[3]) if any(row) else None for row in distinct}
    return [items[row] for row in rows]


def items_in_answers(grid: Grid, options: ReadOptions) -> list[Item]:
    """The item of every scored answer in a long table, or of every column with a score beside it in a wide one."""
    if table := table_with(grid, "item", "response", options=options):
        table = plain_table(table, options)
        scores = [table.column(options.score_column, "score_column")] if options.score_column else []
        scores = scores or table.with_role("score") or table.with_role("rater")
        if scores:
            unscored = [each(is_unscored, table[column], bool) for column in scores]
            table = table.take(~np.logical_and.reduce(unscored))
        return list(filter(None, item_per_row(table, options)))
    for row, cells in enumerate(grid.cells[:HEADER_ROWS].tolist()):
        if any(headers.is_a("scored", cell) for cell in cells) and (names := _scored_columns(grid, row)):
            return list(map(new_item, names))
    return []


def _scored_columns(grid: Grid, row: int) -> list[str]:
    """The items in a header such as `Q1, Q1_score`, `Q1, score`, or `Q1` over `answer, score`."""
    cells = [cell.strip() for cell in grid.cells[row]]
    over = fill_down(grid.cells[row - 1], blank(grid.cells[row - 1])) if row else cells
    names = []
    for column, cell in enumerate(cells):
        stem = re.sub(f"^{_SCORE_AFFIX}|{_SCORE_AFFIX}$", "", cell, flags=re.IGNORECASE)
        if stem and stem != cell:
            own = (other for other in cells if other != cell and _without_role(other) == headers.key(stem))
            if other := next(own, None):
                names.append(other if headers.key(other) == headers.key(stem) else stem)
        elif cell and not stem and column and not headers.tier("participant", cells[column - 1]):
            names.append(over[column - 1] if _is_plain("response", cells[column - 1]) else cells[column - 1])
    return [name for name in names if name.strip() and not (_is_plain("response", name) or _is_plain("item", name))]


def _is_plain(role: str, name: str) -> bool:
    return headers.tier(role, name) == "plain"


def _without_role(name: str) -> str:
    return re.sub("^(response|answer|回答)|(response|answer|回答)$", "", headers.key(name))
