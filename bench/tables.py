"""Prints results as Markdown tables, a row as soon as it is known."""

from collections.abc import Sequence
from statistics import median


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def spread(values: Sequence[float]) -> str:
    """The median, then the least and the greatest."""
    return f"{number(median(values))} ({number(min(values))} to {number(max(values))})"


def ratio(theirs: Sequence[float], ours: Sequence[float]) -> str:
    """Round by round. A cost that the noise hides has no ratio."""
    if min(ours) <= 0:
        return "ours is within the noise"
    return spread([their / our for their, our in zip(theirs, ours)])
