"""The tracer's hooks. Each module here lists those of one topic in HOOKS.

Some also have hooks_of(command), which derives hooks from the command's effects.
"""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Iterator

from specs.hooks import capture, midrun, shadow
from specs.hooks.hook import Hook
from specs.model import Command, Specs


def all_hooks() -> list[Hook]:
    hooks: list[Hook] = []
    for module in pkgutil.iter_modules(__path__):
        if module.name != "hook":
            hooks += importlib.import_module(f"{__name__}.{module.name}").HOOKS
    return sorted(hooks, key=lambda hook: hook.order)


def derived_hooks(specs: Specs, command: Command) -> Iterator[Hook]:
    yield from midrun.hooks_by_name(specs).get(command.name, [])
    yield from shadow.hooks_of(command)
    yield from capture.hooks_of(command)
