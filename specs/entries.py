"""The kinds of entry that overlay modules hold. `commands` is a pattern of specs.patterns."""

import contextlib
import fnmatch
from collections.abc import Iterator
from dataclasses import dataclass, replace

from specs.groups import best_names
from specs.model import Argument, CallClass, Flag, Group, Meaning, Name, Param, Passing, SpecError
from specs.patterns import Index, Match, expand
from specs.registry import Token
from specs.rules import Array, Rule, Text, Texts
from specs.types import set_rule


@dataclass
class Draft:
    """The model while the overlay is applied."""

    index: Index
    tokens: dict[str, Token]
    groups: dict[str, Group]

    def params(self, commands: str, names: str, pointers: bool = False
               ) -> Iterator[tuple[Match, Param]]:
        """Each of `names` that a picked command has. Every name must be had by one."""
        matches = self.index.select(commands)
        for name in names.split():
            found = [(match, param) for match in matches
                     if (param := match.find(name)) and (param.element or not pointers)]
            if not found:
                raise SpecError(f"no {'pointer' if pointers else 'parameter'} {name} in {commands}")
            yield from found

    def constants(self, pattern: str) -> list[Token]:
        """Words with * and {a,b}. Every word must match a constant."""
        tokens = []
        for word in pattern.split():
            names = [name for glob in expand(word) for name in
                     (fnmatch.filter(self.tokens, glob) if "*" in glob else [glob])]
            found = [self.tokens[name] for name in names if name in self.tokens]
            if not found:
                raise SpecError(f"{word} matches no constant")
            tokens += found
        return tokens


@dataclass(frozen=True)
class Pointer:
    """Gives pointers their rule. A string stands for an Array of that count."""

    commands: str
    params: str
    rule: Rule | str
    passing: Passing | None = None

    def apply(self, draft: Draft) -> None:
        rule = Array(self.rule) if isinstance(self.rule, str) else self.rule
        for match, param in draft.params(self.commands, self.params, pointers=True):
            set_rule(param, _translate(rule, match), self.passing)


def _translate(rule: Rule, match: Match) -> Rule:
    def own(expression: str | None) -> str | None:
        return expression and match.translate(expression)

    if isinstance(rule, Array):
        return Array(match.translate(rule.count), own(rule.written), rule.offset_if,
                     own(rule.layout))
    if isinstance(rule, Text):
        return Text(own(rule.length))
    if isinstance(rule, Texts):
        return Texts(match.translate(rule.count), own(rule.lengths))
    return rule


@dataclass(frozen=True)
class Classify:
    commands: str
    call_class: CallClass
    timed: bool = False

    def apply(self, draft: Draft) -> None:
        for match in draft.index.select(self.commands):
            match.command.call_class = self.call_class
            match.command.flags.discard(Flag.TIMED)
            if self.timed:
                match.command.flags.add(Flag.TIMED)


@dataclass(frozen=True)
class Flagged:
    commands: str
    flag: Flag

    def apply(self, draft: Draft) -> None:
        for match in draft.index.select(self.commands):
            match.command.flags.add(self.flag)


@dataclass(frozen=True)
class Names:
    """Says what objects parameters name; None undoes a mistake of the registry's."""

    commands: str
    params: str
    name: Name | None

    def apply(self, draft: Draft) -> None:
        for match, param in draft.params(self.commands, self.params):
            param.names = self.name
            if self.name and self.name.scope:
                param.names = replace(self.name, scope=match.translate(self.name.scope))


@dataclass(frozen=True)
class Means:
    commands: str
    params: str
    meaning: Meaning
    group: str | None = None

    def apply(self, draft: Draft) -> None:
        if self.group and self.group not in draft.groups:
            raise SpecError(f"there is no group {self.group}")
        for _, param in draft.params(self.commands, self.params):
            param.meaning, param.group = self.meaning, self.group


@dataclass(frozen=True)
class Gives:
    """In each command, the first of `params` that it has gives that argument."""

    commands: str
    params: str
    argument: Argument

    def apply(self, draft: Draft) -> None:
        for match, param in reversed(list(draft.params(self.commands, self.params))):
            match.command.arguments[self.argument] = param


@dataclass(frozen=True)
class Members:
    """Makes a group, or adds to one. These names win over those it had for their values."""

    group: str
    constants: str  # with * and {a,b}
    fallback: str | None = None

    def apply(self, draft: Draft) -> None:
        group = draft.groups.setdefault(self.group, Group(self.group, self.fallback, {}))
        group.members.update(best_names(draft.constants(self.constants)))


@dataclass(frozen=True)
class Recent:
    """For what the oldest registry that we build with, of December 2021, may lack."""

    entry: "Entry"

    def apply(self, draft: Draft) -> None:
        with contextlib.suppress(SpecError):
            self.entry.apply(draft)


Entry = Pointer | Classify | Flagged | Names | Means | Gives | Members | Recent
