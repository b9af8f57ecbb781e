"""Puts the registry and the overlay together."""

import importlib
import pkgutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from specs import check, declarations, overlay, registry
from specs.declarations import Does
from specs.effects import Target
from specs.entries import Draft, Entry
from specs.events import event_command
from specs.groups import registry_groups, settle_group
from specs.model import Event, SpecError, Specs
from specs.patterns import Index

DEBIAN_REGISTRY = Path("/usr/lib/python3/dist-packages/glad/files")


def load(folder: Path = DEBIAN_REGISTRY) -> Specs:
    """Raises SpecError."""
    return build(folder, _declared("ENTRIES"), _declared("EVENTS"), _declared("EFFECTS"),
                 _declared("TARGETS"))


def build(folder: Path, entries: Iterable[Entry] = (), events: Iterable[Event] = (),
          effects: Iterable[Does] = (), targets: Iterable[Target] = ()) -> Specs:
    """Where two entries speak of one thing, the later wins."""
    source = registry.read(folder)
    tokens = {token.constant.name: token for token in source.tokens}
    draft = Draft(Index(source.commands), tokens, registry_groups(source.tokens))
    faults = []
    # Effects come last, since they follow from the names and the pointer rules.
    steps: list[Entry | Does | declarations.Derived] = [*entries, declarations.Derived(), *effects]
    for entry in steps:
        try:
            entry.apply(draft)
        except SpecError as error:
            faults.append(str(error))
    specs = Specs(source.commands, [event_command(event) for event in events], draft.groups,
                  {name: token.constant for name, token in tokens.items()}, source.typedefs,
                  declarations.merge_targets(targets, draft), source.requirements)
    for number, command in enumerate(specs.commands + specs.events):
        command.id = number
        for value in command.values:
            settle_group(value, command.api, specs.groups)
            faults += check.faults(command, value, specs)
    if faults:
        raise SpecError("\n".join(faults))
    return specs


def _declared(list_name: str) -> list[Any]:
    names = sorted(module.name for module in pkgutil.iter_modules(overlay.__path__))
    modules = [importlib.import_module(f"{overlay.__name__}.{name}") for name in names]
    return [item for module in modules for item in getattr(module, list_name, [])]
