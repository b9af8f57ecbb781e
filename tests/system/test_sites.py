"""Call sites, resolved against the program's files."""

import os
import re
import shutil

import pytest
from harness import PROGRAMS, ROOT, TRACEDUMP, execute, record
from synthetic import Script

OFFSET = re.compile(r"game\+0x[0-9a-f]+")


def draws(trace):
    rows = trace.json("top", "--by", "site", "--class", "draw")["rows"]
    assert {row["function"] for row in rows} == {"glRecti"}
    return {row["calls"]: row["name"] for row in rows}


@pytest.fixture
def game(tmp_path):
    return shutil.copy(PROGRAMS / "named_work", tmp_path / "game")


@pytest.fixture
def trace(tmp_path, game):
    return record(tmp_path / "a.trace", game, "groups")


def test_a_site_is_its_function_file_and_line(trace):
    lines = (ROOT / "tests/programs/named_work.c").read_text().splitlines()
    near, far = [number for number, line in enumerate(lines, 1) if "glRecti" in line]
    assert draws(trace) == {
        12: f"draw_near (named_work.c:{near})", 6: f"draw_far (named_work.c:{far})"}


def test_with_less_in_the_file_a_site_is_an_offset(game, trace):
    execute("strip", "--strip-debug", game)
    offset, function = draws(trace)[6].split()
    assert function == "(draw_far)"
    found = execute("addr2line", "-f", "-e", PROGRAMS / "named_work", offset.split("+")[1])
    assert found.stdout.startswith("draw_far\n")
    execute("strip", game)
    assert draws(trace)[6] == offset


def test_a_file_that_has_changed_is_not_trusted(game, trace):
    shutil.copy(PROGRAMS / "planted_hitch", game)
    assert all(map(OFFSET.fullmatch, draws(trace).values()))
    assert f"{game} has changed" in execute(TRACEDUMP, "top", "--by", "site", trace.path).stderr


def test_a_path_that_is_a_pipe_is_not_read(game, trace):
    os.remove(game)
    os.mkfifo(game)
    assert all(map(OFFSET.fullmatch, draws(trace).values()))


def test_an_address_belongs_to_the_module_that_was_loaded_then(tmp_path):
    script = Script()
    script.note("module", "1000\t1000\t2000\tab\t/gone/first.so")
    script.call("glFlush", site=0x1010)
    script.note("module", "1000\t1000\t2000\tcd\t/gone/second.so")
    script.note("module", "malformed")
    script.call("glFinish", site=0x1020)
    script.call("glFinish", site=0x3000)
    rows = script.write(tmp_path / "a.trace").json("top", "--by", "site")["rows"]
    assert {row["name"] for row in rows} == {"first.so+0x10", "second.so+0x20", "0x3000"}
