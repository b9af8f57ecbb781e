"""The counts of pointer rules as C, for the tracer and the replayer alike."""

import re


def count_expression(count: str, caps: str = "caps") -> str:
    """An int64_t expression that needs gl/counts.h. `caps` gives the `const struct gl_caps *` of
    the current context, or NULL if there is none or it is between glBegin and glEnd."""
    return "(int64_t)" + re.sub(r"\bcaps\b", caps, count)


def is_fixed(count: str) -> bool:
    return count.isdigit()


def needs_caps(count: str) -> bool:
    return re.search(r"\bcaps\b", count) is not None
