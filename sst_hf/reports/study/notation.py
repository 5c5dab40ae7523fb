"""Figures as psychology's journals print them."""

from sst_hf.statistics.agreement import Agreement
from sst_hf.statistics.figure import Figure
from sst_hf.studies.records import HeldOutFigures


def decimal(value: float | None) -> str:
    """Two decimals, with a true minus sign."""
    return "–" if value is None else f"{round(value, 2) + 0:.2f}".replace("-", "−")


def coefficient(value: float | None) -> str:
    """Two decimals without a leading zero, for a figure that cannot exceed 1."""
    return decimal(value).replace("0.", ".", 1) if value is not None and abs(value) < 1 else decimal(value)


def interval(ends: list[float] | None, bounded: bool = True) -> str:
    """Such as `[.41, .70]`, or nothing. Unless it is `bounded` by 1, with leading zeros."""
    return f"[{', '.join(map(coefficient if bounded else decimal, ends))}]" if ends else ""


def with_interval(figure: Figure | None, bounded: bool = True) -> str:
    """Such as `.58, 95% CI [.41, .70]`."""
    if figure is None:
        return "–"
    value = coefficient(figure.value) if bounded else decimal(figure.value)
    return f"{value}, 95% CI {interval(figure.interval, bounded)}" if figure.interval else value


def figure_of(agreement: Agreement | HeldOutFigures, measure: str) -> Figure | None:
    """One of an agreement's measures, or None if it is undefined."""
    value = agreement.measures[measure]
    return None if value is None else Figure(value, agreement.intervals.get(measure))


def kappa(agreement: Agreement) -> str:
    """Cohen's κ with its interval."""
    return with_interval(figure_of(agreement, "cohen_kappa"))
