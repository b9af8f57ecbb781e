"""A setting: a call that sets state, with the parameters that give its arguments back."""

import enum
from dataclasses import dataclass, replace


class Scope(enum.Enum):
    """Whose state it is. In a call, `object` stands for what the comment says."""

    CONTEXT = enum.auto()
    PIXEL_STORE = enum.auto()  # the context's too, but a display list does not hold it
    LIMIT = enum.auto()  # what never changes
    DERIVED = enum.auto()  # what no snapshot needs
    TEXTURE = enum.auto()  # the target that it is bound to
    TEXTURE_SAMPLING = enum.auto()  # the same, for a target whose textures are filtered
    SAMPLER = enum.auto()  # its name
    FRAMEBUFFER = enum.auto()  # the target that it is bound to
    FEEDBACK = enum.auto()  # of the transform feedback object that is bound


@dataclass(frozen=True)
class Indices:
    """A setting that exists several times over."""

    limit: str  # the parameter that tells how often
    first: int = 0
    by_unit: bool = False  # glActiveTexture selects one
    like_first: bool = False  # another setting has given each the value of index 0


@dataclass(frozen=True)
class Setting:
    """
    setter: a call, or "" for state that only code can set. An argument is a constant, a number,
        `pname`, `object`, `index`, CONSTANT+index, `*` for all the values or $1 for the second. A
        pointer is left out, and gets the values. A bare name stands for NAME(*). After a `/`
        comes the command to use when the last value is zero; it may take fewer arguments.
    parameters: words of the form NAME=INITIAL, where values are parted by commas. Their form gives
        the type: GL_LESS, true, 1, 1.0; `?` before them says that the initial value depends on the
        window or the driver.
    getter: a call, in which {} becomes the type's letter or word.
    needs: what the context must have besides: constants, commands, versions or extensions, with |
        between choices; or one of `legacy`, `modern`, `desktop`, `es`.
    """

    setter: str
    parameters: str
    getter: str = "glGet{}v(pname)"
    indices: Indices | None = None
    scope: Scope = Scope.CONTEXT
    needs: str = ""
    fallback: bool = False  # only for a context that lacks the setting before
    alters_reading: bool = False  # it must have its initial value while images are read
    always: bool = False  # earlier settings change it on the side
    ends_in_mask: bool = False  # its last value is a stencil mask, of which 8 bits count
    repeats: bool = False  # it completes the setting before, and has the same parameters


def each(setting: Setting) -> list[Setting]:
    """A setting for each of the parameters."""
    return [replace(setting, parameters=word) for word in setting.parameters.split()]


def all_of(names: str, initial: str) -> str:
    return " ".join(f"{name}={initial}" for name in names.split())


def switches(names: str, initial: str = "false", needs: str = "", indices: Indices | None = None,
             alters_reading: bool = False) -> list[Setting]:
    return each(Setting("glEnable(pname)/glDisable", all_of(names, initial), "glIsEnabled(pname)",
                        indices, needs=needs, alters_reading=alters_reading))
