"""Real recordings, passed between apitrace and glxtrace, draw the same pixels on both sides."""

import pytest
from apitrace_file import ApitraceFile, Pointer, imported, listed_by_apitrace
from harness import PROGRAMS, TRACEDUMP, TRACEREPLAY, Trace, execute
from PIL import Image

SCENES = [
    *("--size", "96x64"),
    *("-b", "build:nframes=2:use-vbo=false"),
    *("-b", "buffer:nframes=2:update-method=map:columns=20:rows=5"),
    *("-b", "desktop:nframes=2"),
]
CASES = {
    "memory": ("gl", "glretrace", [PROGRAMS / "memory_frames"]),
    "glmark2": ("gl", "glretrace", ["glmark2", *SCENES]),
    "glmark2-es2": ("egl", "eglretrace", ["glmark2-es2", *SCENES]),
}


def pictures(folder):
    """All but the first, which glretrace may draw before its window has grown."""
    images = [Image.open(path).convert("RGB") for path in sorted(folder.glob("*.png"))[1:]]
    assert len({image.tobytes() for image in images}) >= 3
    return [(image.size, hash(image.tobytes())) for image in images]


def assert_same_pictures(ours, retracer, theirs, folder):
    execute(TRACEREPLAY, ours, "--snapshots", folder / "ours")
    (folder / "theirs").mkdir()
    retraced = execute(retracer, "-s", f"{folder}/theirs/", theirs)
    assert "warning" not in retraced.stderr and "error" not in retraced.stderr
    assert pictures(folder / "ours") == pictures(folder / "theirs")


def exported(trace):
    path = trace.path.with_suffix(".apitrace")
    trace.dump("export", "--format", "apitrace", "-o", path)
    return path


@pytest.mark.parametrize("name", CASES)
def test_an_import_lists_replays_and_profiles(tmp_path, name):
    api, retracer, command = CASES[name]
    theirs = tmp_path / "theirs.trace"
    execute("apitrace", "trace", "-a", api, "-o", theirs, *command)
    ours = imported(theirs)
    assert ours.process.stderr == ""
    assert [(call["no"], call["name"]) for call in ours.calls] == listed_by_apitrace(theirs)
    assert_same_pictures(ours.path, retracer, theirs, tmp_path)

    profile = Trace(tmp_path / "profile.trace")
    execute(TRACEREPLAY, ours.path, "--profile", profile.path)
    assert len(profile.frames) == ours.info["frames"]
    assert all(call["gpu_ns"] is not None for call in profile.named("glDrawArrays"))


@pytest.mark.parametrize("name", CASES)
def test_an_export_lists_and_replays(tmp_path, traced, name):
    _, retracer, command = CASES[name]
    ours = traced(*command, *(["elements"] if name == "memory" else []))
    theirs = exported(ours)
    listed = iter(name for _, name in listed_by_apitrace(theirs))
    assert all(call["name"] in listed for call in ours.calls if call["name"] != "glArrayElement")
    assert_same_pictures(ours.path, retracer, theirs, tmp_path)


def test_calls_without_their_outputs_are_exported(tmp_path):
    file = ApitraceFile()
    file.call("glSelectBuffer", size=3, buffer=..., outputs={1: [7, 7, 7]})
    file.call("glGenTextures", n=-1, textures=..., outputs={1: Pointer(1 << 46)})
    file.enter("glGetIntegerv", thread=1, pname=0xD52, data=...)
    trace = imported(file.write(tmp_path / "a.trace"))
    listing = execute("apitrace", "dump", "-v", exported(trace))
    assert listing.stdout.splitlines()[-3:] == [
        "0 glSelectBuffer(size = 3, buffer = {0, 0, 0})",
        "1 glGenTextures(n = -1, textures = {})",
        "2 glGetIntegerv(pname = GL_RED_BITS, data = ?) // incomplete",
    ]


def test_exporting_a_trace_without_its_data_warns(traced):
    trace = traced("memory_frames", env={"GLXTRACE_MODE": "calls"})
    path = trace.path.with_suffix(".apitrace")
    process = execute(TRACEDUMP, "export", trace.path, "--format", "apitrace", "-o", path)
    assert "will not be able to replay" in process.stderr
    assert "glBitmap" in dict(listed_by_apitrace(path)).values()
