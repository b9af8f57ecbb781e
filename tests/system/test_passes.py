"""What a pass is, and which pass gets a call or a span of GPU time."""

import pytest
from harness import TRACEDUMP, execute
from synthetic import Script


def draw(script, **options):
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, **options)


def bind(script, framebuffer, target="GL_FRAMEBUFFER", **options):
    script.call("glBindFramebuffer", target, framebuffer, **options)


def figures(trace, key, *arguments):
    rows = trace.json("top", "--by", "pass", *arguments)["rows"]
    return {row["name"]: row[key] for row in rows if row[key]}


def outline(node):
    """The passes below a node, as {label: (runs, outline)}."""
    passes = [child for child in node["children"] if child["kind"] == "pass"]
    return {child["name"]: (child["count"], outline(child)) for child in passes}


@pytest.fixture
def script():
    return Script()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.trace"


def test_without_groups_a_run_of_work_on_a_framebuffer_is_a_pass(script, path):
    script.call("glObjectLabel", "GL_FRAMEBUFFER", 2, -1, "shadow map")
    for _ in range(3):
        bind(script, 9)
        for framebuffer in 1, 2, 1, 0:
            bind(script, framebuffer)
            draw(script)
            bind(script, 7, "GL_READ_FRAMEBUFFER")
            bind(script, framebuffer)
            draw(script)
        script.swap()
    assert outline(script.write(path).json("tree")) == {
        "framebuffer 1": (6, {}), "shadow map": (3, {}), "default framebuffer": (3, {})}


def test_with_groups_a_framebuffer_makes_no_pass(script, path):
    bind(script, 1)
    draw(script)
    script.call("glPushGroupMarkerEXT", 0, "hud")
    bind(script, 0)
    draw(script)
    draw(script)
    script.call("glPopGroupMarkerEXT")
    assert figures(script.write(path), "draws") == {"hud": 2, "(outside any pass)": 1}


def test_one_label_in_two_places_is_told_apart(script, path):
    for parent in "bloom", "ssao":
        script.push(parent)
        script.push("blur")
        draw(script, gpu=len(parent))
        script.pop()
        draw(script, gpu=1)
        script.pop()
    assert figures(script.write(path), "gpu_ns") == {
        "bloom/blur": 5, "ssao/blur": 4, "bloom": 1, "ssao": 1}


def test_a_group_may_stay_open_over_frames(script, path):
    script.push("level")
    for _ in range(5):
        script.push("world")
        script.pop()
        script.swap()
    script.pop()
    tree = script.write(path).json("tree", "--frames", "2-3")
    assert outline(tree) == {"level": (0, {"world": (2, {})})} and not tree["warnings"]


def test_each_context_has_its_own_groups(script, path):
    for context in 0xA, 0xB:
        script.call("glXMakeCurrent", 1, 2, context, ret=1)
        script.push(f"in {context}")
    script.call("glXMakeCurrent", 1, 2, 0xA, ret=1, thread=1)
    draw(script, thread=1)
    assert figures(script.write(path), "draws") == {"in 10": 1}


@pytest.mark.parametrize("leaks_in", [range(100), [4]])
def test_a_group_that_is_never_popped_does_not_swallow_later_frames(script, path, leaks_in):
    for frame in range(100):
        script.push("world")
        script.pop()
        script.push("hud")
        if frame not in leaks_in:
            script.pop()
        script.swap()
    trace = script.write(path)
    assert outline(trace.json("tree")) == {"world": (100, {}), "hud": (100, {})}
    warning = execute(TRACEDUMP, "tree", path).stderr
    assert f'unbalanced: {len(leaks_in)} never popped, first "hud"' in warning


def test_a_stray_pop_is_passed_over(script, path):
    script.pop()
    script.push("world")
    script.pop()
    tree = script.write(path).json("tree")
    assert outline(tree) == {"world": (1, {})}
    assert tree["warnings"] == ["debug groups are unbalanced: 1 popped with none open"]


def test_groups_that_a_crash_left_open_are_not_unbalanced(script, path):
    script.push("world")
    draw(script, incomplete=True)
    assert script.write(path).json("tree")["warnings"] == []


def test_groups_past_the_greatest_depth_count_as_their_parent(script, path):
    for depth in range(70):
        script.push(str(depth))
    draw(script)
    for _ in range(69):
        script.pop()
    draw(script)
    assert figures(script.write(path), "draws") == {"63": 1, "0": 1}


def write_spans(script, path, mode):
    script.note("gpu_mode", mode)
    script.push("outer", gpu=1, span=True)
    script.push("inner", gpu=20, span=True)
    draw(script)
    script.pop(gpu=300, span=True)
    script.swap(gpu=4000, span=True)
    script.pop()
    return script.write(path)


def test_a_span_belongs_to_the_pass_that_its_call_ends(script, path):
    trace = write_spans(script, path, "pass")
    assert figures(trace, "gpu_ns") == {"(outside any pass)": 1, "outer": 4020, "inner": 300}
    assert trace.json("tree")["gpu_ns"] == 4321
    assert figures(trace, "gpu_ns", "--class", "swap") == {}
    for key in "function", "program", "site", "class":
        assert {row["gpu_ns"] for row in trace.json("top", "--by", key)["rows"]} == {None}
    assert "--by pass" in execute(TRACEDUMP, "top", path).stderr


def test_a_frame_s_span_belongs_to_no_pass(script, path):
    assert figures(write_spans(script, path, "frame"), "gpu_ns") == {"(outside any pass)": 4321}


def test_labels_that_do_not_fit_are_other_and_stay_in_their_parent(script, path):
    script.push("world")
    for number in range(62000):
        script.push(str(number), cpu=1)
        script.pop(cpu=1)
    script.pop()
    trace = script.write(path)
    report = trace.json("top", "--by", "pass", "--limit", "1")
    assert (report["rows"][-1]["name"], report["rows"][-1]["calls"]) == ("(other)", 2 * 562)
    assert trace.json("tree", "--max-depth", "1")["children"][0]["cpu_ns"] == 2000 + 2 * 62000
