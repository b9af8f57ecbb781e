"""The arguments of a hook, in the tracer and the replayer. They name values and decide nothing.

A text holds words parted by commas. A word is a parameter, a constant of C or a number; or `&` and
a parameter; or a form such as `handle(surface)`, which each kind of hook lists. Whatever needs an
operator belongs in the hook's C function.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from specs.model import SpecError

_WORD = re.compile(r"(?P<form>\w+)\((?P<inner>\w+)\)|(?P<reference>&)?(?P<name>-?\w+)")


class Struct(NamedTuple):
    """One argument made of several words: a C struct, with zeros in the fields not named."""

    name: str
    fields: dict[str, str] = {}


class Word(NamedTuple):
    name: str
    form: str = ""  # "&" for a reference


Arguments = str | Struct | tuple[str | Struct, ...]


def _word(text: str) -> Word:
    word = _WORD.fullmatch(text.strip())
    if not word:
        raise SpecError(f"the argument {text.strip()!r} is C; move it into the hook's function")
    return Word(word["inner"] or word["name"], word["form"] or word["reference"] or "")


def spell(arguments: Arguments, spell_word: Callable[[Word], str]) -> list[str]:
    """Each argument as C."""
    if isinstance(arguments, Struct):
        fields = (f".{field} = {spell_word(_word(text))}"
                  for field, text in arguments.fields.items())
        return [f"(struct {arguments.name}){{{', '.join(fields) or '0'}}}"]
    if isinstance(arguments, str):
        return [spell_word(_word(text)) for text in arguments.split(",") if arguments]
    return [text for part in arguments for text in spell(part, spell_word)]
