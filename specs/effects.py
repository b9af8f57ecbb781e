"""What a call does to GL's objects and state, as data. specs.declarations gives it to commands.

A binding, an attachment and a setting each lie in a slot of a context or of an object. A slot is
known by a target, which is a GL constant, and perhaps by an index and a key. Where GL has no target
for one, it takes the constant by which glGet asks for it, such as GL_CURRENT_PROGRAM.
"""

from dataclasses import dataclass
from enum import Enum

from specs.kinds import Kind


class Implied(Enum):
    """An operand that the state gives."""

    ACTIVE_UNIT = "active_unit"
    CLIENT_UNIT = "client_unit"  # of glClientActiveTexture
    UNIT_OF_TARGET = "unit_of_target"  # one of those two or none, as the Target says
    OWN_TARGET = "own_target"  # the one that the object was made with, or first bound to
    EVERY = "every"  # each target, or each index, at which something is bound


@dataclass(frozen=True)
class Unit:
    """The number of the texture unit that a parameter gives as GL_TEXTURE0 + i."""

    param: str


# A string is a parameter, "result" or a GL constant. In the overlay, "a|b" is the first of those
# that the command has, and "a|" may be missing.
Operand = str | int | Implied | Unit | None


@dataclass(frozen=True)
class Ref:
    """An object: by its name, which may be an array of names, or else as what is bound.

    With Kind.BY_ENUM the target tells the kind. Beside a name, a target is the object's own.
    """

    kind: Kind
    name: Operand = None
    target: Operand = None
    index: Operand = None


@dataclass(frozen=True)
class Own(Ref):
    """In the overlay: the object of that kind that the command works on, whatever its form.

    That is the first parameter, if it names one; else what is bound to `target`, at `texunit` or
    the active unit for a texture. So one entry serves the classic and the direct forms alike.
    """

    target: Operand = "target"


class Extent(Enum):
    """How much a call reads, writes or sets."""

    WHOLE = "whole"  # of the object, or of the level if one is given
    PART = "part"  # from offset on for size bytes, where those are given
    STORAGE = "storage"  # it makes the object or the level anew, with a new size
    POSSIBLY = "possibly"  # any of it or none, as the shaders and other state have it
    DISCARDED = "discarded"  # some of it becomes undefined
    RELATIVE = "relative"  # of a setting: repeating the call is not the same as making it once


class Scope(Enum):
    ATTRIBUTES = "attributes"
    CLIENT_ATTRIBUTES = "client_attributes"
    MATRIX = "matrix"
    SELECTION_NAME = "selection_name"
    DEBUG_GROUP = "debug_group"
    PRIMITIVE = "primitive"
    LIST = "list"
    FEEDBACK = "feedback"


class Language(Enum):
    GLSL = "glsl"
    ARB = "arb"
    BINARY = "binary"


@dataclass(frozen=True)
class Effect:
    """`subject` is what it acts on; None is the current context."""

    subject: Ref | None = None


@dataclass(frozen=True)
class Creates(Effect):
    """Follows from Role.CREATES. `count` names in a row. A context shares with `object`."""

    count: Operand = None
    object: Ref | None = None


@dataclass(frozen=True)
class Deletes(Effect):
    """Follows from Role.FREES."""

    count: Operand = None


@dataclass(frozen=True)
class Labels(Effect):
    data: Operand = None


@dataclass(frozen=True)
class MakesCurrent(Effect):
    """Only if the call succeeds. The subject is the context, and the object its drawable."""

    object: Ref | None = None


@dataclass(frozen=True)
class Fills(Effect):
    """What the three effects that fill slots have in common.

    The slots are `count` in a row from `index`, or one for each bit of `mask`. Their value is that
    of the parameters in `values`: by default, all that no other operand names.
    """

    target: Operand = None
    index: Operand = None
    count: Operand = None
    mask: Operand = None
    values: str | None = None


@dataclass(frozen=True)
class Binds(Fills):
    """To the context, unless the Target has a holder. A name of 0 or a NULL array unbinds."""

    object: Ref | None = None


@dataclass(frozen=True)
class Attaches(Fills):
    """To the subject. A name of 0, or no object, detaches."""

    object: Ref | None = None


@dataclass(frozen=True)
class Sets(Fills):
    """A constant `value` goes before the others, as for glEnable.

    Calls that overlap in other ways than by index share one slot, and are declared PART: the slot
    then has the value of the last of them, so that only a true repetition looks like one.
    """

    key: Operand = None
    value: Operand = None
    extent: Extent = Extent.WHOLE


@dataclass(frozen=True)
class Touches(Effect):
    """Contents. A container's are those of what is attached to it. `data` is the client's copy."""

    extent: Extent = Extent.WHOLE
    level: Operand = None
    offset: Operand = None
    size: Operand = None
    data: Operand = None


@dataclass(frozen=True)
class Reads(Touches):
    pass


@dataclass(frozen=True)
class Writes(Touches):
    pass


@dataclass(frozen=True)
class Maps(Touches):
    """`data` is the address. `mask` has the access bits, or `value` the access enum."""

    mask: Operand = None
    value: Operand = None


@dataclass(frozen=True)
class Flushes(Touches):
    """The offset counts from the start of the mapping."""


@dataclass(frozen=True)
class Unmaps(Effect):
    pass


@dataclass(frozen=True)
class Builds(Effect):
    data: Operand = None
    language: Language = Language.GLSL


@dataclass(frozen=True)
class Sources(Builds):
    """Gives a shader its source."""


@dataclass(frozen=True)
class Compiles(Builds):
    pass


@dataclass(frozen=True)
class Links(Builds):
    """From the attached shaders, or from `data`. The program's settings start afresh."""


@dataclass(frozen=True)
class Scoped(Effect):
    """`mask` picks groups of attributes, and `data` is a debug group's text."""

    scope: Scope = Scope.ATTRIBUTES
    mask: Operand = None
    data: Operand = None


@dataclass(frozen=True)
class Pushes(Scoped):
    pass


@dataclass(frozen=True)
class Pops(Scoped):
    pass


@dataclass(frozen=True)
class Resets(Scoped):
    """Gives groups of attributes their initial values."""


@dataclass(frozen=True)
class Begins(Scoped):
    """A block that does not nest. A list is the subject, and `value` is its mode."""

    value: Operand = None


@dataclass(frozen=True)
class Ends(Scoped):
    pass


@dataclass(frozen=True)
class Calls(Effect):
    """Display lists. With `value`, the type of their numbers, these count from the list base."""

    value: Operand = None


@dataclass(frozen=True)
class Marks(Effect):
    """Puts a text into the stream. `value` is the type of a debug message."""

    data: Operand = None
    value: Operand = None


@dataclass(frozen=True)
class Asks(Effect):
    """Changes nothing."""


@dataclass(frozen=True)
class Orders(Effect):
    """A barrier, a flush or a wait."""


@dataclass(frozen=True)
class Presents(Effect):
    """Shows a drawable, whose back buffer then is undefined."""


VERBS: list[type[Effect]] = [
    Creates, Deletes, Labels, MakesCurrent, Binds, Attaches, Sets, Reads, Writes, Maps, Flushes,
    Unmaps, Sources, Compiles, Links, Pushes, Pops, Resets, Begins, Ends, Calls, Marks, Asks,
    Orders, Presents,
]


@dataclass(frozen=True)
class Target:
    """What constants mean as targets. Entries for one constant add up."""

    constants: str  # with * and {a,b}
    kind: Kind | None = None  # what it stands for in glObjectLabel and the like
    same_as: str | None = None  # the slot that it names
    also: str | None = None  # a second slot that binding to it fills
    is_proxy: bool = False  # it stands for no object
    holder: Kind | None = None  # the bound object that has the slot, in place of the context
    indexed_holder: Kind | None = None  # the same, for the slots that have an index
    unit: Implied | None = None  # for Implied.UNIT_OF_TARGET
    # The bits of glPushAttrib and glPushClientAttrib that save the binding, and the setting.
    # After glPopAttrib, a setting of which nothing is said here counts as unknown.
    binding_saved_by: str = ""
    setting_saved_by: str = ""
