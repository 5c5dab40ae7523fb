"""One layout as a table of answers, with who gave them and where they came from."""

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import Floats, Job
from sst_hf.tables.answers.participants import People, identify, session_column
from sst_hf.tables.answers.scores import human_scores
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.answers.table import Layout
from sst_hf.tables.formats.grid import Mask, Texts, each
from sst_hf.tables.messages import counted, listed, say
from sst_hf.tables.tools import OURS
from sst_hf.wording import Message

WORKING_COLUMNS = ["origin", "row", "run", "coded", "counted"]  # dropped once the files are read


def answers_in(layout: Layout, job: Job, log: ReadingLog, first: int, kept: dict[str, str]) -> pd.DataFrame:
    """The layout's answers. Its sources are those of the log from `first` on.

    `kept` holds each kept column's name in the output, so that files which spell it differently share one column.
    """
    table, options = layout.table, job.options
    rows = slice(None) if layout.shape == "long" else layout.positions

    def per_answer(cells: Texts) -> pd.api.extensions.ExtensionArray:
        return pd.array(cells, dtype="str") if layout.shape == "long" else pd.array(cells, dtype="str").take(rows)

    if layout.participants is None:
        people = identify(layout, job, log.labels[first : first + len(table.sources)], len(log.sources) > 1)
        names = per_answer(people.names)
        given = names if (people.given == people.names).all() else per_answer(people.given)
    else:
        people = People(table.origins.astype(object), layout.participants, say("origin.columns"))
        names = given = pd.array(layout.participants, dtype="str")
    responses, coded = _without_codes(layout)
    answers = {"participant": names, "item": pd.array(layout.items, dtype="str"), "response": responses}
    used: dict[str, Message | str] = {"participant": people.origin, **layout.used}

    groups = [table.column(options.group_column, "group_column")] if options.group_column else []
    groups += table.named("group") if table.tool is OURS else []
    roles = {"session": session_column(layout, people.names, job), "group": next(iter(groups), None)}
    for role, column in roles.items():
        if column is not None:
            answers[role], used[role] = per_answer(each(str.strip, table[column])), table.names[column]
        elif name := getattr(options, role):
            answers[role] = pd.array([name], dtype="str").repeat(len(layout.items))
    try:
        scores, used["score"] = human_scores(layout, options, job.scored)
        answers |= {name: pd.array(cells, dtype="str") for name, cells in scores.items()}
    except InputError as error:
        if options.score_column:
            raise
        # A traceback would keep the whole table in memory
        log.unscored |= dict.fromkeys(range(first, first + len(table.sources)), error.with_traceback(None))
    for column in (column for names in options.keep for column in table.columns(names, "keep")):
        name = table.names[column]
        if name == "group" and name not in answers:
            answers[name] = per_answer(table[column])
        elif roles.get(name) != column:
            own = columns.kept_name(name, [*WORKING_COLUMNS, *columns.PROVENANCE, "session", "group"])
            answers[kept.setdefault(headers.key(name), own)] = per_answer(table[column])
    log.add(layout, used)
    working = {
        "origin": (table.origins[rows] + first).astype(np.int32),
        "row": table.rows[rows].astype(np.int32),
        "run": (table.runs[rows] if layout.shape == "long" else layout.positions) * len(log.sources) + first,
        "coded": coded,
        "counted": people.counted,
        "given_id": given,
        "unfinished": table.rows_with(table.tool.unfinished, after=max(layout.taken, default=0))[rows],
        "seconds": _seconds(layout),
    }
    return pd.DataFrame(answers | working, copy=False)


def _without_codes(layout: Layout) -> tuple[pd.Series, Mask]:
    """The responses with missing-value codes made blank, and which those were. Among numbers, 99 is an answer."""
    responses, tool = pd.Series(layout.responses, dtype="str"), layout.table.tool
    if tool is OURS:
        return responses, np.zeros(len(responses), dtype=bool)
    if tool.keeps_return:
        responses = responses.str.rstrip("\r\n")
    # Codes are short and have no kana, which spares looking at most answers
    texts = responses[responses.str.fullmatch(r"[^ぁ-ヺ]{0,11}")].unique().tolist()
    nothing = list(filter(headers.is_nothing, texts))
    numbers = [text for text in texts if headers.is_a("missing_number", text)]
    if numbers and not responses[~responses.isin([*nothing, *numbers])].str.fullmatch(r"-?\d[\d.]*").mean() > 0.2:
        nothing += numbers
    codes = sorted(filter(str.strip, nothing))
    coded = np.asarray(responses.isin(codes))
    if codes:
        layout.table.remarks.append(say("codes", answers=counted(coded.sum(), "answer"), codes=listed(codes, 4)))
    return responses.mask(responses.isin(nothing), "") if any(nothing) else responses, coded


def _seconds(layout: Layout) -> Floats:
    """Each answer's share of the time that its row took, where the tool tells."""
    table = layout.table
    times = [
        pd.to_numeric(table[c], errors="coerce") * unit
        for n, unit in table.tool.seconds.items()
        for c in table.named(n)
    ]
    ends = [column for name in table.tool.span for column in table.named(name)[:1]]
    if len(ends) == 2:
        start, end = (pd.to_datetime(table[column], errors="coerce", format="mixed", utc=True) for column in ends)
        times.append((end - start).total_seconds().to_numpy())
    if not times:
        return np.full(len(layout.items), np.nan)
    rows = pd.Series(layout.positions).groupby([table.origins[layout.positions], table.rows[layout.positions]])
    seconds = np.asarray(times[0], dtype=float)[layout.positions] / rows.transform("size").to_numpy()
    return np.where(seconds > 0, seconds, np.nan)
