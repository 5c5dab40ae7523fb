"""The log of a reading: what was understood, and every row left out."""

from collections import Counter
from pathlib import Path

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.tables.answers.table import Layout, Omission, Source
from sst_hf.tables.formats.grid import Mask
from sst_hf.tables.messages import counted, joined, say, shown
from sst_hf.wording import Message

_EXAMPLES = 4


class ReadingLog:
    def __init__(self) -> None:
        self.files: dict[Path, int] = {}  # each file's place among those given
        self.sources: list[Source] = []  # a table of answers refers to these by its column `origin`
        self.labels: list[str] = []  # for each source, a short name that no other has
        self.remarks: list[Omission | Message] = []
        self.skipped: dict[str, list[str]] = {}  # whole files and sheets, by the key of the reason
        self.unscored: dict[int, InputError] = {}  # for the sources without human scores, why
        self.tools: set[str] = set()
        self._shapes: list[tuple[int, Message]] = []

    def add(self, layout: Layout, used: dict[str, Message | str]) -> None:
        """Record a table as read. `used` gives the column for each role."""
        names = {role: shown(name)[1:-1] if isinstance(name, str) else name for role, name in used.items() if name}
        roles = joined((say(f"role.{role}", name=name) for role, name in names.items()), "list")
        tool = layout.table.tool.name
        self.tools.add(tool)
        shape = say("shape", shape=say(f"shape.{layout.shape}"), tool=tool and f"{tool} ", roles=roles)
        self._shapes.append((len(layout.table.sources), shape))
        self.remarks += layout.table.remarks

    def skip(self, reason: str, name: str) -> None:
        """Record a whole file or sheet as left out."""
        self.skipped.setdefault(reason, []).append(name)

    def where(self, answer: pd.Series) -> Message:
        """The file and row of an answer."""
        return say("where", source=self.sources[answer["origin"]].name, row=answer["row"])

    def without(self, answers: pd.DataFrame, unwanted: Mask | pd.Series, reason: Message) -> pd.DataFrame:
        """The answers without some, which the summary will account for."""
        if not unwanted.any():
            return answers
        gone = answers.loc[unwanted, ["origin", "row"]]
        first = gone["origin"].iloc[0]
        rows = gone.loc[gone["origin"] == first, "row"].to_numpy()
        self.remarks.append(Omission(reason, len(gone), self.sources[first].name, rows, "answer"))
        return answers.loc[~unwanted]

    def describe(self, participants: int, answers: int) -> Message:
        """One line on what was understood, and one on what was left out or assumed, if anything was."""
        counts = {"participants": counted(participants, "participant"), "answers": counted(answers, "answer")}
        first = say("read.one", source=self.sources[0].name, shape=self._shapes[0][1], **counts)
        if self.sources[1:]:
            shapes = [say("read.some", number=number, shape=shape) for number, shape in self._shapes[:_EXAMPLES]]
            listing = joined([*shapes, *["…"] * (len(self._shapes) > _EXAMPLES)], "list")
            first = say("read.many", number=len(self.sources), shapes=listing, **counts)
        return joined([first, self.account()], "lines") if self.remarks or self.skipped else first

    def account(self) -> Message:
        """What was left out or assumed. Equal reasons are told once."""
        first: dict[str, Omission] = {}
        counts: Counter[str] = Counter()
        for omission in (remark for remark in self.remarks if isinstance(remark, Omission)):
            first.setdefault(f"{omission.unit} {omission.reason}", omission)
            counts[f"{omission.unit} {omission.reason}"] += omission.count
        left_out = [self._left_out(omission, counts[key]) for key, omission in first.items()][:20]
        for reason, names in self.skipped.items():
            more = f" … (+{len(names) - 3 * _EXAMPLES:,})" if len(names) > 3 * _EXAMPLES else ""
            left_out.append(say(f"skipped.{reason}", names=", ".join(names[: 3 * _EXAMPLES]) + more))
        notes = list({str(remark): remark for remark in self.remarks if isinstance(remark, Message)}.values())[:20]
        return joined([say("left_out", what=joined(left_out, "clauses")), *notes] if left_out else notes)

    def _left_out(self, omission: Omission, count: int) -> Message:
        rows = sorted(set(omission.rows.tolist()))
        more = "…" if len(rows) > _EXAMPLES or count > len(omission.rows) else ""
        return say(
            "left",
            count=counted(count, omission.unit),
            reason=omission.reason,
            source=f"{omission.source}, " if self.sources[1:] else "",
            s="s" if rows[1:] else "",
            rows=", ".join(map(str, rows[:_EXAMPLES])) + more,
        )
