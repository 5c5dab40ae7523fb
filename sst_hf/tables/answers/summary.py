"""The log of a reading: what was understood, and every row left out."""

from collections import Counter
from collections.abc import Sequence

from sst_hf.errors import InputError
from sst_hf.tables.answers.table import Omission, Table
from sst_hf.tables.options import shown

_EXAMPLES = 4


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class ReadingLog:
    def __init__(self) -> None:
        self.sources: list[str] = []
        self.shapes: Counter[str] = Counter()
        self.omissions: list[tuple[str, Omission]] = []  # with the unit that its rows count
        self.skipped: dict[str, list[str]] = {}
        self.notes: list[str] = []
        self.fault: InputError | None = None

    def add(self, table: Table, shape: str, used: dict[str, str]) -> None:
        columns = ", ".join(f"{role}: {shown(name)[1:-1]}" for role, name in used.items() if name)
        self.sources.append(table.source)
        self.shapes[f"a {shape} {table.tool + ' ' if table.tool else ''}table ({columns})"] += 1
        self.omissions += [("row", omission) for omission in table.omissions]
        self.notes += table.notes

    def skip(self, reason: str, name: str, fault: InputError | None = None) -> None:
        """Record a whole file or sheet as left out. `fault` is what to say if nothing else can be read."""
        self.fault = self.fault or fault
        self.skipped.setdefault(reason, []).append(name)

    def describe(self, participants: int, answers: int) -> str:
        if len(self.sources) == 1:
            read = f"{self.sources[0]} as {next(iter(self.shapes))}"
        else:
            shapes = [f"{number:,} as {shape}" for shape, number in self.shapes.most_common(_EXAMPLES)]
            more = " and others" if len(self.shapes) > _EXAMPLES else ""
            read = f"{len(self.sources):,} files or sheets, {', '.join(shapes)}{more}"
        first = f"Read {read}: {counted(participants, 'participant')}, {counted(answers, 'answer')}."
        return "\n".join(filter(None, [first, self.remarks()]))

    def remarks(self) -> str:
        by_reason: dict[tuple[str, str], list[Omission]] = {}
        for unit, omission in self.omissions:
            by_reason.setdefault((unit, omission.reason), []).append(omission)
        left_out = [self._left_out(unit, reason, omissions) for (unit, reason), omissions in by_reason.items()]
        for reason, names in self.skipped.items():
            more = f" and {len(names) - _EXAMPLES:,} more" if len(names) > _EXAMPLES else ""
            left_out.append(f"{', '.join(names[:_EXAMPLES])}{more} ({reason})")
        return " ".join([*([f"Left out: {'; '.join(left_out)}."] if left_out else []), *dict.fromkeys(self.notes)])

    def _left_out(self, unit: str, reason: str, omissions: Sequence[Omission]) -> str:
        total = sum(len(omission.rows) for omission in omissions)
        source = omissions[0].source
        rows = sorted({row for omission in omissions if omission.source == source for row in omission.rows.tolist()})
        more = "…" if len(rows) > _EXAMPLES or omissions[-1].source != source else ""
        where = f"{source + ', ' if len(self.sources) > 1 else ''}{'rows' if rows[1:] else 'row'}"
        return f"{counted(total, unit)} {reason} ({where} {', '.join(map(str, rows[:_EXAMPLES]))}{more})"
