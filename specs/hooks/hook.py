"""A hook: a C function of wrappers/ that the wrappers of some commands call."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from specs.arguments import Arguments

FRAME_END = "@swap"


class Phase(enum.Enum):
    """Where in a wrapper a hook runs, in this order."""

    BEFORE = enum.auto()
    """No record is open: it may record events, which come before the call."""
    ENTER = enum.auto()
    """The inputs are stored and the clock is not yet read. It must record nothing.

    An argument changed here reaches the driver but not the trace.
    """
    INSTEAD = enum.auto()
    """Returns true if it has answered, and then the driver is not called. It records nothing."""
    LEAVE = enum.auto()
    """The clock is read and the outputs are not yet stored. It must record nothing.

    An output or a result changed here is what the program and the trace see.
    """
    AFTER = enum.auto()
    """The call is committed: it may record events and GPU samples."""


class When(enum.Enum):
    """In which states of the recording a hook runs."""

    ALWAYS = enum.auto()
    """Also while paused and in the frames mode: for state that must be followed."""
    RECORDING = enum.auto()
    """When this call is recorded."""
    CAPTURING = enum.auto()
    """When this call is recorded with its bulk data."""


@dataclass(frozen=True)
class Hook:
    """Calls function(thread, *arguments), where thread is a struct tracer_thread pointer.

    commands: a pattern; see specs.patterns. FRAME_END stands for whichever call ends a frame; there
        the hook takes the place of any other of the same function.
    arguments: see specs.arguments. They may name the parameters of the command that was named
        (for an alias, the parameter in the same place), `result`, `call` (the command's id) and
        `site` (the caller's address). "&id" lets a hook change an argument, and "&result" the
        result. "handle(p)" is a pointer as a number.
    order: within a phase, lower runs first.

    No hook runs for a call that the driver or another hook makes. errno is kept for it.
    """

    function: str
    header: str
    phase: Phase
    commands: str
    arguments: Arguments = ""
    when: When = When.ALWAYS
    order: int = 0
