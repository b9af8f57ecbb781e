"""The tracer's hooks. Each module here lists those of one topic in HOOKS."""

from __future__ import annotations

import importlib
import pkgutil

from specs.hooks.hook import Hook


def all_hooks() -> list[Hook]:
    hooks: list[Hook] = []
    for module in pkgutil.iter_modules(__path__):
        if module.name != "hook":
            hooks += importlib.import_module(f"{__name__}.{module.name}").HOOKS
    return sorted(hooks, key=lambda hook: hook.order)
