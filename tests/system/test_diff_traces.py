"""tracedump diff, of two traces."""

import json
import random

import pytest
from harness import TRACEDUMP, execute
from synthetic import Script


def diff(a, b, *options, status=1):
    return json.loads(execute(TRACEDUMP, "diff", a.path, b.path, "--format", "json", *options,
                              status=status).stdout)


def edits(result):
    return [(row["kind"], row["frame"], row["name"], *row["arguments"]) for row in result["rows"]]


def scene(path, base=0, extra=False, texture=0, uniform=0, offset=0, mapped=0, pixels=b"abcd"):
    """Everything that a run picks by itself depends on the base."""
    script, address = Script(), 0x7F0000000000 + base * 4096
    script.call("glXMakeCurrent", address, 77 + base, address + 8, ret=1)
    textures = [base + 1, base + 2][::-1 if base else 1]
    for name, data in [(base + 9, b"more")] * extra + [*zip(textures, (pixels, b"efgh"))]:
        script.call("glGenTextures", 1, [name])
        script.call("glBindTexture", "GL_TEXTURE_2D", name)
        script.call("glTexImage2D", "GL_TEXTURE_2D", 0, 4, 1, 1, 0, "GL_RGBA", "GL_UNSIGNED_BYTE",
                    data)
    script.call("glCreateProgram", ret=base + 3)
    script.call("glUseProgram", base + 3)
    for index, name in enumerate(["tint", "scale"]):
        script.call("glGetUniformLocation", base + 3, name, ret=base + index)
    script.call("glVertexPointer", 2, "GL_FLOAT", 0, address + 64)
    script.call("glGenBuffers", 1, [base + 4])
    script.call("glBindBuffer", "GL_ARRAY_BUFFER", base + 4)
    for frame in range(3):
        changes = frame == 1
        script.call("glMapBuffer", "GL_ARRAY_BUFFER", "GL_WRITE_ONLY", ret=address + 1024)
        script.call("@mapped_write", address + 1024 + mapped * changes, b"1234")
        script.call("glUnmapBuffer", "GL_ARRAY_BUFFER", ret=1)
        script.call("glBindTexture", "GL_TEXTURE_2D", textures[texture * changes])
        script.call("glUniform1f", base + uniform * changes, 0.5)
        script.call("glColorPointer", 4, "GL_FLOAT", 0, 100000 + offset * changes)
        script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)
        sync = address + 16 * (frame if base else 0)
        script.call("glFenceSync", "GL_SYNC_GPU_COMMANDS_COMPLETE", 0, ret=sync)
        for _ in range(1 + base % 7):
            script.call("glClientWaitSync", sync, 0, 0, ret=0)
        script.call("glDeleteSync", sync)
        script.swap()
    return script.write(path)


@pytest.mark.parametrize("change, expected", [
    ({}, []),
    ({"texture": 1}, [("changed", 1, "glBindTexture", "texture")]),
    ({"uniform": 1}, [("changed", 1, "glUniform1f", "location")]),
    ({"offset": 16}, [("changed", 1, "glColorPointer", "pointer")]),
    ({"mapped": 4}, [("changed", 1, "@mapped_write", "address")]),
    ({"pixels": b"abcX"}, [("changed", 0, "glTexImage2D", "pixels")]),
    ({"extra": True}, [("added", 0, name)
                       for name in ("glBindTexture", "glGenTextures", "glTexImage2D")]),
])
def test_sees_changes_but_not_numbers_or_addresses(tmp_path, change, expected):
    a, b = scene(tmp_path / "a.trace"), scene(tmp_path / "b.trace", base=100, **change)
    assert sorted(edits(diff(a, b, status=int(bool(expected))))) == expected


def test_text_marks_each_kind(tmp_path):
    a, b = Script(), Script()
    for script, calls in ((a, [("glFlush",), ("glEnable", "GL_BLEND"), ("glLineWidth", 1)]),
                          (b, [("glEnable", "GL_BLEND"), ("glLineWidth", 2), ("glFinish",)])):
        for call in calls:
            script.call(*call)
    paths = a.write(tmp_path / "a.trace").path, b.write(tmp_path / "b.trace").path
    assert execute(TRACEDUMP, "diff", *paths, status=1).stdout.splitlines() == [
        "frame 0", "- 0 glFlush()", "< 2 glLineWidth(width = 1)",
        "> 1 glLineWidth(width = 2)  // differs in width", "+ 2 glFinish()", "",
        "1 added, 1 removed, 1 changed, in 1 frame; 1 alike"]


def test_threads_may_start_and_interleave_otherwise(tmp_path):
    traces = []
    for seed in range(2):
        script, chance = Script(), random.Random(seed)
        order = [role for role in range(3) for _ in range(20)]
        chance.shuffle(order)
        numbers = list(dict.fromkeys(order))
        for place, role in enumerate(order):
            script.call("glDrawArrays", "GL_POINTS", role, order[:place].count(role),
                        thread=numbers.index(role))
        traces.append(script.write(tmp_path / f"{seed}.trace"))
    assert diff(*traces, status=0)["alike"] == 60


def draws(path, counts):
    script = Script()
    for count in counts:
        script.call("glLineWidth", 1)
        script.call("glDrawArrays", "GL_POINTS", 0, count)
    return script.write(path)


def test_aligns_a_huge_frame_across_long_insertions_and_many_changes(tmp_path):
    counts = list(range(10000))
    edited = [-count if count % 50 == 7 else count for count in counts]
    edited[8000:8400] = []
    edited[1000:1000] = range(20000, 20700)
    result = diff(draws(tmp_path / "a.trace", counts), draws(tmp_path / "b.trace", edited),
                  "--limit", 5)
    assert [result[key] for key in ("added", "removed", "changed")] == [1400, 800, 192]
    assert (len(result["rows"]), result["left_out"]) == (5, 2387)


@pytest.mark.parametrize("seed", range(4))
def test_the_edits_make_one_trace_into_the_other(tmp_path, seed):
    chance = random.Random(seed)
    a, b = (draws(tmp_path / f"{name}.trace",
                  [chance.randrange(4 ** (seed + 1)) for _ in range(chance.randrange(900))])
            for name in "ab")
    rows = diff(a, b, "--limit", 0)["rows"]
    kept = []
    for side, trace in ("a", a), ("b", b):
        edited = {row[side]["no"] for row in rows if row[side]}
        kept.append([call["args"] for call in trace.calls if call["no"] not in edited])
    assert kept[0] == kept[1] != []


def test_two_recordings_of_a_program_are_alike(traced):
    a, b = (traced("hidden_causes", "feedback", env={"GLXTRACE_CHECKSUMS": on}) for on in (0, 1))
    assert diff(a, b, status=0)["alike"] == len(a.calls)


def test_refuses_bad_input(tmp_path):
    trace = draws(tmp_path / "a.trace", [1])
    for words, reason in (([tmp_path / "absent"], "absent"),
                          ([trace.path, "--driver", "a:"], "without a replay"),
                          ([trace.path, "--frames", "9"], "such frames")):
        assert reason in execute(TRACEDUMP, "diff", trace.path, *words, status=2).stderr


def test_an_element_of_a_uniform_array_is_the_same_however_it_is_reached(tmp_path):
    def setting(path, name, found, used):
        script = Script()
        script.call("glXMakeCurrent", 8, 77, 16, ret=1)
        script.call("glCreateProgram", ret=1)
        script.call("glUseProgram", 1)
        script.call("glGetUniformLocation", 1, name, ret=found)
        script.call("glUniform1f", used, 0.5)
        return script.write(path)

    added_to = setting(tmp_path / "a.trace", "bones", 4, 6)
    for name, is_same in ("bones[2]", True), ("bones[1]", False):
        changed = edits(diff(added_to, setting(tmp_path / "b.trace", name, 9, 9)))
        assert any(edit[2] == "glUniform1f" for edit in changed) != is_same
