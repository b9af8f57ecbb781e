"""Runs one emitter: a module of this package with `emit(specs) -> str`."""

import argparse
import importlib
import sys
from pathlib import Path

from specs.load import DEBIAN_REGISTRY, load
from specs.model import SpecError


def write_if_changed(path: Path, text: str) -> None:
    """An output that keeps its time is not compiled again."""
    if path.exists() and path.read_text() == text:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m codegen", description=__doc__)
    parser.add_argument("--registry", type=Path, default=DEBIAN_REGISTRY,
                        help="the folder of gl.xml, glx.xml and egl.xml")
    parser.add_argument("jobs", nargs="+", metavar="EMITTER[:ARGUMENT]=OUTPUT",
                        help="an argument is passed to emit after the specs")
    options = parser.parse_args()
    try:
        specs = load(options.registry)
        for job in options.jobs:
            emitter, _, output = job.partition("=")
            name, *arguments = emitter.split(":")
            text = importlib.import_module(f"codegen.{name}").emit(specs, *arguments)
            write_if_changed(Path(output), text)
    except SpecError as error:
        print(f"codegen: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
