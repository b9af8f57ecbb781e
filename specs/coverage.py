"""Prints how each pointer is recorded: python3 -m specs.coverage. Fails if one has no rule."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from specs.load import DEBIAN_REGISTRY, load
from specs.model import Api, Command, Flag, Param, SpecError, Specs
from specs.rules import AddressOnly, VertexPointer

_COLUMNS = ("commands", "timed", "pointers", "data", "vertex", "address", "no rule")


def pointers(specs: Specs) -> list[tuple[Command, Param]]:
    return [(command, value) for command in specs.commands
            for value in command.values if value.element]


def treatment(param: Param) -> str:
    if param.rule is None:
        return "no rule"
    if isinstance(param.rule, AddressOnly):
        return "address"
    return "vertex" if isinstance(param.rule, VertexPointer) else "data"


def _row(command: Command) -> str:
    return f"{command.api.name} {'core' if command.core else 'extensions'}"


def summary(specs: Specs) -> list[str]:
    counts: Counter[tuple[str, str]] = Counter()
    for command in specs.commands:
        columns = ["commands"] + ["timed"] * (Flag.TIMED in command.flags)
        for value in command.values:
            columns += ["pointers", treatment(value)] if value.element else []
        counts.update((row, column) for row in (_row(command), "all") for column in columns)
    rows = [f"{api.name} {part}" for api in Api for part in ("core", "extensions")] + ["all"]
    return [" " * 16 + "".join(f"{column:>10}" for column in _COLUMNS)] + [
        f"{row:16}" + "".join(f"{counts[row, column]:10}" for column in _COLUMNS) for row in rows]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m specs.coverage", description=__doc__)
    parser.add_argument("--registry", type=Path, default=DEBIAN_REGISTRY)
    parser.add_argument("--reasons", action="store_true",
                        help="list each pointer that is recorded as an address, and why")
    options = parser.parse_args()
    try:
        specs = load(options.registry)
    except SpecError as error:
        print(f"coverage: {error}", file=sys.stderr)
        return 2
    print("\n".join(summary(specs)))
    for command, param in pointers(specs):
        if param.rule is None:
            print(f"{command.name}({param.name}): no rule")
        elif options.reasons and isinstance(param.rule, AddressOnly):
            print(f"{command.name}({param.name}): address only, because {param.rule.because}")
    return int(any(param.rule is None for _, param in pointers(specs)))


if __name__ == "__main__":
    sys.exit(main())
