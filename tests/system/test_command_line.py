"""What all of tracedump's commands share: help, output files, pipes, terminals and bad input."""

import os
import pty
import subprocess

import pytest
from harness import BUILD, TRACEDUMP, environment, execute
from synthetic import Script

READERS = ["calls", "info", "frames", "export"]


@pytest.fixture
def trace(tmp_path):
    script = Script()
    for frame in range(20):
        script.call("glDeleteTextures", 2000, [*range(frame, frame + 2000)])
        script.swap(cpu=1000 + frame)
    return script.write(tmp_path / "a.trace")


def on_terminal(*command, env=None):
    ours, theirs = pty.openpty()
    variables = environment({"TERM": "xterm", "NO_COLOR": None, **(env or {})})
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=variables):
        os.close(theirs)
        output = b""
        with pytest.raises(OSError), open(ours, "rb", buffering=0) as screen:
            while True:
                output += screen.read(65536)
    return output.decode()


@pytest.mark.parametrize("typed, offered", [
    ("tracedump fra", "frames"),
    ("tracedump calls a.trace --ti", "--times --till"),
    ("tracedump frames --format m", "mangohud"),
    ("tracedump record --gpu i", "isolate"),
    ("tracereplay --ver", "--version --verify"),
])
def test_bash_completion(typed, offered):
    words = typed.split()
    script = f"""source {BUILD}/share/bash-completion/completions/{words[0]}
        COMP_WORDS=({typed}) COMP_CWORD={len(words) - 1}
        _{words[0]} {words[0]} {words[-1]} {words[-2]}; echo "${{COMPREPLY[*]}}" """
    assert execute("bash", "-c", script).stdout.strip() == offered


def test_zsh_completion_hands_over_the_commands_own_options():
    script = f"""fpath=({BUILD}/share/zsh/vendor-completions); autoload _tracedump
        _arguments() {{ print -l -- "$@" }}
        words=(tracedump frames --) CURRENT=3; _tracedump"""
    lines = execute("zsh", "-fc", script).stdout.splitlines()
    assert any(line.endswith(":format:(text csv json mangohud)") for line in lines)
    assert any(line.startswith("*--grep[") and "'glDraw*'" in line for line in lines)


@pytest.mark.parametrize("command", READERS)
def test_the_output_never_replaces_an_input(trace, tmp_path, command):
    sidecar = tmp_path / "a.trace.time"
    before = trace.path.read_bytes(), sidecar.read_bytes()
    (tmp_path / "link").symlink_to(trace.path)
    os.link(sidecar, tmp_path / "hard")
    for name in ("./a.trace", "a.trace.time", "link", "hard"):
        result = execute(TRACEDUMP, command, "a.trace", "-o", name, cwd=tmp_path, status=2)
        assert "part of the input" in result.stderr
    assert (trace.path.read_bytes(), sidecar.read_bytes()) == before


def test_an_output_file_changes_only_when_there_is_output(trace, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    old.write_text("precious" * 100)
    for path in (old, new):
        execute(TRACEDUMP, "info", tmp_path / "absent", "-o", path, status=2)
    assert old.read_text() == "precious" * 100 and not new.exists()
    trace.dump("--calls", "1", "-o", old)
    assert old.read_text() == trace.dump("--calls", "1")
    assert "No space" in execute(TRACEDUMP, trace.path, "-o", "/dev/full", status=2).stderr


@pytest.mark.parametrize("command", READERS)
def test_a_closed_pipe_is_quiet(trace, command):
    reading, writing = os.pipe()
    os.close(reading)
    words = [TRACEDUMP, command, trace.path]
    result = subprocess.run(words, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_terminal_gets_a_table_that_fits_and_names_that_differ(tmp_path):
    script = Script()
    for end in ("first", "other"):
        script.push("x" * 200 + end)
        script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, gpu=500)
        script.pop()
    trace = script.write(tmp_path / "a.trace")
    text = on_terminal(TRACEDUMP, "top", "--by", "pass", trace.path, env={"NO_COLOR": "1"})
    assert max(map(len, text.splitlines())) == 100
    assert "xfirst " in text and "xother " in text and "more columns" in text


def test_a_refused_argument_cannot_steer_the_terminal(trace):
    refusal = execute(TRACEDUMP, "top", trace.path, "a\x1b[2J.trace", status=2).stderr
    assert "unexpected argument 'a?[2J.trace'" in refusal


def test_colour_and_the_plot_are_for_terminals(trace):
    calls = [TRACEDUMP, trace.path, "--calls", "1"]
    assert "\x1b[1mglXSwapBuffers" in on_terminal(*calls)
    assert "\x1b" not in on_terminal(*calls, env={"NO_COLOR": "1"})
    assert "\x1b" not in on_terminal(*calls, "--format", "jsonl")
    assert "█" in on_terminal(TRACEDUMP, "frames", trace.path)
    assert trace.dump("frames").isascii() and "\x1b" not in trace.dump()
    assert "binary" in on_terminal(TRACEDUMP, "export", trace.path)


@pytest.mark.parametrize("command", READERS)
@pytest.mark.parametrize("contents, cause", [
    (None, "No such file"), (b"", "empty"), (b"hello" * 20, "not a"), (b"at" + bytes(90), "import"),
])
def test_what_is_not_a_trace_is_named(tmp_path, command, contents, cause):
    path = tmp_path / "x.trace"
    if contents is not None:
        path.write_bytes(contents)
    result = execute(TRACEDUMP, command, path, status=2)
    assert result.stdout == "" and cause in result.stderr


def test_a_missing_sidecar_leaves_the_calls(trace, tmp_path):
    (tmp_path / "a.trace.time").unlink()
    result = execute(TRACEDUMP, trace.path)
    assert len(result.stdout.splitlines()) == 40 and "no times" in result.stderr


def test_a_link_to_a_trace_finds_its_sidecar(trace, tmp_path):
    link = tmp_path / "latest"
    link.symlink_to("a.trace")
    assert execute(TRACEDUMP, "--times", "all", link).stdout == trace.dump("--times", "all")
    result = execute(TRACEDUMP, link, "-o", tmp_path / "a.trace.time", status=2)
    assert "part of the input" in result.stderr


def test_a_cut_is_a_warning_and_damage_is_an_error(trace):
    whole = trace.path.read_bytes()
    trace.path.write_bytes(whole[:-20])
    assert "cut short" in execute(TRACEDUMP, trace.path).stderr
    assert not trace.info["complete"]
    middle = len(whole) // 2
    trace.path.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1:])
    for command in ("calls", "info"):
        assert "offset" in execute(TRACEDUMP, command, trace.path, status=2).stderr
