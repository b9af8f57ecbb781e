"""Picks commands by name.

A pattern is words parted by spaces. A word is a name, in which * stands for anything and {a,b} for
either. It also picks the aliases of what it names, and the same name with a vendor's suffix. A word
that ends in ! picks that very name alone, and one that starts with - takes commands away. A word
such as @draw or @timed picks every command of that class or with that flag.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

from specs.model import Command, Param, SpecError

VENDOR_SUFFIX = re.compile(
    r"(3DFX|AMD|ANDROID|ANGLE|APPLE|ARB|ARM|ATI|DMP|EXT|FJ|GREMEDY|HI|HP|IBM|IMG|INGR|INTEL|KHR"
    r"|MESAX?|NOK|NVX?|OES|OML|OVR|PGI|QCOM|S3|SGI[SX]?|SUNX?|VIV|WIN|WL)$"
)
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


def stem(name: str) -> str:
    return VENDOR_SUFFIX.sub("", name)


def expand(word: str) -> list[str]:
    braces = re.search(r"\{([^{}]*)\}", word)
    if not braces:
        return [word]
    head, tail = word[:braces.start()], word[braces.end():]
    return [name for choice in braces[1].split(",") for name in expand(head + choice + tail)]


@dataclass
class Match:
    """A picked command. Entries use the parameter names of `model`, which may be its alias."""

    command: Command
    model: Command

    def find(self, name: str) -> Param | None:
        if len(self.model.values) == len(self.command.values):
            for known, own in zip(self.model.values, self.command.values):
                if known.name == name:
                    return own
        return self.command.find(name)

    def translate(self, expression: str) -> str:
        def own_name(word: re.Match[str]) -> str:
            param = self.find(word[0])
            return param.name if param else word[0]

        return _IDENTIFIER.sub(own_name, expression)


class Index:
    def __init__(self, commands: list[Command]) -> None:
        self.commands = commands
        self._by_name = {command.name: command for command in commands}
        self._by_stem: dict[str, list[Command]] = defaultdict(list)
        self._families: dict[str, list[Command]] = defaultdict(list)
        for command in commands:
            self._by_stem[stem(command.name)].append(command)
            self._families[command.canonical].append(command)
        self._lines = "\n" + "\n".join(self._by_name | self._by_stem) + "\n"

    def select(self, pattern: str) -> list[Match]:
        """Raises SpecError for a word that picks nothing."""
        picked: dict[str, Match] = {}
        for word in pattern.split():
            matches = self._pick(word.lstrip("-"))
            if not matches:
                raise SpecError(f"{word} matches no command")
            for match in matches:
                if word.startswith("-"):
                    picked.pop(match.command.name, None)
                else:
                    picked.setdefault(match.command.name, match)
        return list(picked.values())

    def _pick(self, word: str) -> list[Match]:
        if word.startswith("@"):
            return [Match(command, command) for command in self._by_name.values()
                    if word[1:] in (trait.value for trait in (command.call_class, *command.flags))]
        names = [name for glob in expand(word.rstrip("!")) for name in self._names(glob)]
        named = [self._by_name[name] for name in names if name in self._by_name]
        if word.endswith("!"):
            return [Match(command, command) for command in named]
        named += [command for name in names for command in self._by_stem.get(name, [])]
        return [
            Match(relative, command)
            for command in named
            for relative in self._families[command.canonical]
        ]

    def _names(self, glob: str) -> list[str]:
        if "*" not in glob:
            return [glob]
        return re.findall("\n(" + glob.replace("*", ".*") + ")(?=\n)", self._lines)
