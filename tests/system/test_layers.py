"""The layers of dump/ can include what docs/architecture.md allows, and nothing else."""

import json
import re
import shlex
from pathlib import Path

import pytest
from harness import BUILD, ROOT, execute

TABLE = (ROOT / "docs" / "architecture.md").read_text().split("| Layer |")[1].split("\n\n")[0]
LAYERS = re.findall(r"^\| `(\w+)/`", TABLE, re.MULTILINE)


@pytest.fixture(scope="module")
def commands():
    """The compiler's command line for one file of each layer."""
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    return {found[1]: shlex.split(entry["command"]) for entry in entries
            if (found := re.search(r" -o dump/CMakeFiles/dump_(\w+)\.dir", entry["command"]))}


def test_the_table_has_every_layer_below_those_that_it_uses(commands):
    assert {*commands, "commands"} == set(LAYERS)
    for layer, command in commands.items():
        used = {Path(word).name for word in command if re.match(r"-I.*/dump/include/", word)}
        assert layer in used and used <= set(LAYERS[:LAYERS.index(layer) + 1]), layer


@pytest.mark.parametrize("layer, header, compiles", [
    ("analysis", "input/walk.h", True), ("input", "analysis/top.h", False),
    ("output", "stream/out.h", True), ("analysis", "stream/out.h", False),
    ("output", "exchange/export.h", False)])
def test_a_wrong_arrow_fails_to_compile(commands, tmp_path, layer, header, compiles):
    source = tmp_path / "arrow.c"
    source.write_text(f'#include "{header}"\n')
    flags = [word for word in commands[layer] if word.startswith(("-I", "-D"))]
    result = execute(commands[layer][0], *flags, "-fsyntax-only", source, status=int(not compiles))
    assert compiles or header in result.stderr


def test_no_include_goes_round_the_targets():
    assert not [path for path in (ROOT / "dump").rglob("*.[ch]")
                if '#include "../' in path.read_text()]
