"""A second driver that gets chosen calls wrong. tests/spoiler/spoiler.c explains the rules."""

from harness import PLAIN_BUILD


def spoiled(*rules, name="bad", more=""):
    """The value of --driver."""
    library = PLAIN_BUILD / "tests" / "spoiler.so"
    return f"{name}:LD_PRELOAD={library} SPOIL={','.join(rules)} {more}"
