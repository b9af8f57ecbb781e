"""ftrace markers, written to a plain file."""

import re

import pytest
from fake_gl import fake_gl

FRAME = "push:shadows draw:10 push:sun draw:20 pop pop draw:40 swap".split()


@pytest.fixture
def marked(traced, tmp_path):
    """Gives the markers that gpu_script's steps write on the fake driver."""

    def run(dialect, *steps, **variables):
        path = tmp_path / "markers"
        path.write_bytes(b"")
        environment = fake_gl(GLXTRACE_FTRACE=dialect, GLXTRACE_FTRACE_FILE=path, **variables)
        traced("gpu_script", "gl", *steps, env=environment)
        return path.read_text(encoding="utf-8").splitlines()

    return run


def slices(markers):
    """The Perfetto slices as paths, in the order of their beginning; all must end."""
    stack, paths = [], []
    for marker in markers:
        kind, _, *name = marker.split("|")
        if kind == "B":
            stack += name
            paths.append("/".join(stack))
        elif kind == "E":
            stack.pop()
    assert not stack
    return paths


def test_perfetto_slices_nest(marked):
    markers = marked("perfetto", "repeat:2", *FRAME, "end")
    frame = ["", "/shadows", "/shadows/sun", "/swap"]
    expected = [f"frame {number}{path}" for number in (0, 1) for path in frame]
    assert slices(markers) == expected + ["frame 2"]
    counters = [marker.split("|", 2)[2] for marker in markers if marker.startswith("C|")]
    assert counters == ["gpu ns: shadows|10000", "gpu ns: sun|20000", "gpu ns: frame|40000"] * 2


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("draw", [("shadows", 10_000), ("sun", 20_000), ("frame", 40_000)]),
        ("pass", [("shadows", 10_000), ("sun", 20_000), ("frame", 40_000)]),
        ("frame", [("frame", 70_000)]),
    ],
)
def test_gpuvis_gets_pairs_and_late_results(marked, mode, expected):
    markers = marked("1", *FRAME, *FRAME, GLXTRACE_GPU=mode, FAKE_GL="late=1")
    text = "\n".join(markers)
    begins = re.findall(r"^(.+) \(begin_ctx=(\d+)\)$", text, re.M)
    ends = re.findall(r"^(.+) \(end_ctx=(\d+)\)$", text, re.M)
    results = re.findall(r"^gpu: (.+) \(lduration=(\d+) offset=-(\d+)\)$", text, re.M)
    assert len(begins) + len(ends) + len(results) == len(markers)
    assert sorted(begins) == sorted(ends) and len({number for _, number in begins}) == len(begins)
    assert [(name, int(duration)) for name, duration, _ in results] == expected * 2
    assert all(int(ago) >= int(duration) for _, duration, ago in results)


def test_framebuffers_are_passes_where_there_are_no_groups(marked):
    markers = marked("perfetto", "bind:3", "draw:1", "bind:3", "bind:0", "draw:1")
    assert slices(markers) == ["frame 0", "frame 0/framebuffer 3", "frame 0/framebuffer 0"]


def test_unbalanced_groups_still_nest(marked):
    paths = slices(marked("perfetto", "pop", "push:open", "swap", "repeat:70", "push:deep", "end"))
    assert paths[:5] == ["frame 0", "frame 0/open", "frame 0/swap", "frame 1", "frame 1/open"]


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("a\nE|1 (end_ctx=7)\x1b", "a_E_1 (end_ctx_7)_"),
        ("Größe\u2028\udcff", "Größe____"),
        ("é" * 2000, "é" * 63 + "_"),
        ("", "unnamed"),
    ],
    ids=["forged", "unicode", "long", "empty"],
)
def test_a_label_stays_a_name(marked, label, name):
    assert slices(marked("perfetto", f"push:{label}", "pop")) == ["frame 0", f"frame 0/{name}"]


def test_markers_never_reach_a_file_of_the_program(marked, tmp_path):
    own = tmp_path / "own"
    markers = marked("perfetto", "swap", f"take_descriptors:{own}", "swap")
    assert own.read_bytes() == b""
    assert "frame 1/swap" in slices(markers)


def test_a_missing_file_is_named_and_not_made(traced, tmp_path):
    path = tmp_path / "absent"
    environment = fake_gl(GLXTRACE_FTRACE="gpuvis", GLXTRACE_FTRACE_FILE=path)
    trace = traced("gpu_script", "gl", *FRAME, env=environment)
    assert not path.exists()
    assert f"cannot open {path}" in trace.process.stderr
    assert "must name an existing file" in str(trace.info["warnings"])
    assert trace.info["frames"] == 1


@pytest.mark.parametrize("dialect", ["off", "0", "", "loud"])
def test_off_writes_nothing(marked, dialect):
    assert marked(dialect, *FRAME) == []


def test_deleting_the_bound_framebuffer_ends_its_slice(traced, tmp_path):
    path = tmp_path / "markers"
    path.write_bytes(b"")
    traced("deleted_framebuffer", "bound",
           env={"GLXTRACE_FTRACE": "perfetto", "GLXTRACE_FTRACE_FILE": path})
    passes = [name for name in slices(path.read_text().splitlines()) if "framebuffer" in name]
    assert passes[:2] == ["frame 0/framebuffer 1", "frame 0/framebuffer 0"]
