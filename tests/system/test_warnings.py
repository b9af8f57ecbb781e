"""A report that is passed on without its stderr still tells what is wrong with its figures."""

import json

import pytest
from harness import TRACEDUMP, execute
from synthetic import Script

MS = 1_000_000
REPORTS = ["info", "frames", "top", "tree", "hitches"]
OVERLAP = "they add up to 5.0 times the wall time"


def write(path, gpu=MS, notes=()):
    script = Script()
    for note in notes:
        script.note(*note)
    for _ in range(10):
        script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, cpu=MS, gpu=gpu)
        script.swap(cpu=MS)
    return script.write(path)


@pytest.fixture
def overlapping(tmp_path):
    return write(tmp_path / "overlapping.trace", gpu=10 * MS)


@pytest.mark.parametrize("command", REPORTS)
def test_json_and_saved_text_carry_the_warning(command, overlapping, tmp_path):
    (warning,) = overlapping.json(command)["warnings"]
    assert OVERLAP in warning
    overlapping.dump(command, "-o", tmp_path / "saved.txt")
    assert (tmp_path / "saved.txt").read_text().endswith(f"\nWarning      {warning}\n")
    assert write(tmp_path / "sound.trace").json(command)["warnings"] == []


def test_a_file_that_takes_stderr_too_has_the_warning_once(overlapping, tmp_path):
    execute("sh", "-c", '"$0" top "$1" >"$2" 2>&1', TRACEDUMP, overlapping.path, tmp_path / "log")
    assert (tmp_path / "log").read_text().count(OVERLAP) == 1


def test_a_graph_and_a_timeline_carry_it(overlapping):
    assert OVERLAP in overlapping.dump("tree", "--format", "dot")
    events = json.loads(overlapping.dump("export", "--format", "chrome"))["traceEvents"]
    names = [event["args"]["name"] for event in events if event["name"] == "thread_name"]
    assert names == ["Thread 0", "GPU, context 0 (unreliable times)"]


def test_a_change_of_gpu_mode_is_told(tmp_path):
    trace = write(tmp_path / "a.trace", notes=[("gpu_mode", "isolate"), ("gpu_mode", "off")])
    (warning,) = trace.json("top")["warnings"]
    assert "the GPU mode changed" in warning
    assert '"gpu_modes":["isolate","off"]' in trace.dump("report").replace(" ", "")


@pytest.mark.parametrize("command", ["top", "tree"])
def test_a_table_of_only_the_swaps_says_so(command, tmp_path):
    (warning,) = write(tmp_path / "a.trace", notes=[("mode", "frames")]).json(command)["warnings"]
    assert "only the swaps" in warning


def test_contexts_of_two_versions_name_their_driver_once(tmp_path):
    notes = [note for version in ("4.5", "ES 3.2")
             for note in (("vendor", "Acme"), ("renderer", "Anvil"), ("version", version))]
    trace = write(tmp_path / "a.trace", notes=notes)
    assert trace.info["renderers"] == ["Anvil"]
    assert trace.dump("info").split("\n\n")[0].split() == [
        "Vendor", "Acme", "Renderer", "Anvil", "Version", "4.5", "ES", "3.2"]
