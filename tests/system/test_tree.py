"""tracedump tree, in each of its formats."""

import json
import re

import pytest
from harness import execute
from synthetic import Script

NASTY = 'a"; b\\\n<i>\x1b'


def child(node, *names):
    for name in names:
        (node,) = [child for child in node["children"] if child["name"] == name]
    return node


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    script = Script()
    script.call("glUseProgram", 7, cpu=0)
    for _ in range(2):
        script.push("world", cpu=0)
        script.call("glBufferData", "GL_ARRAY_BUFFER", 1024, bytes(1024), cpu=100)
        script.push(NASTY, cpu=0)
        script.call("glDrawArrays", cpu=100, gpu=1000, site=0x10)
        script.call("glDrawArrays", cpu=200, gpu=3000, site=0x20)
        script.pop(cpu=0)
        script.pop(cpu=0)
        script.call("glStringMarkerGREMEDY", 0, "level loaded", cpu=0)
        script.call("glReadPixels", 0, 0, 1, 1, "GL_RGBA", "GL_FLOAT", bytes(16), cpu=50)
        script.swap(cpu=550)
    return script.write(tmp_path_factory.mktemp("tree") / "scene.trace")


def test_frames_are_merged(scene):
    tree = scene.json("tree")
    assert (tree["name"], tree["count"], tree["calls"], tree["cpu_ns"]) == ("frame", 2, 21, 2000)
    node = child(tree, "world", NASTY)
    assert (node["threads"], node["count"], node["cpu_ns"], node["gpu_ns"]) == (1, 2, 600, 8000)
    assert (node["cpu_parent_percent"], node["cpu_percent"]) == (75, 30)
    assert child(tree, "level loaded")["kind"] == "mark"
    assert {row["name"]: row["cpu_percent"] for row in tree["classes"] if row["cpu_ns"]} == {
        "swap": 55, "draw": 30, "upload": 10, "readback": 5}


def test_sites_are_apart_on_request(scene):
    def draws(*arguments):
        calls = child(scene.json("tree", *arguments), "world", NASTY)["children"]
        return [(call.get("site"), call["gpu_ns"]) for call in calls if call["gpu_ns"]]

    assert draws() == [(None, 8000)]
    assert draws("--expand-sites") == [("0x20", 6000), ("0x10", 2000)]


def test_a_cut_keeps_the_totals(scene):
    world = child(scene.json("tree", "--max-depth", "1"), "world")
    assert (world["children"], world["cpu_ns"]) == ([], 800)
    assert "frame;world 800" in scene.dump("tree", "--max-depth", "1", "--format", "folded")
    assert "glDrawArrays" not in scene.dump("tree", "--max-depth", "2")


def test_parallel_threads_count_by_the_longest(tmp_path):
    script = Script()
    for thread, cpu in enumerate([300, 500, 400]):
        script.push("work", thread=thread, cpu=0)
        script.call("glFinish", thread=thread, cpu=cpu)
        script.pop(thread=thread, cpu=0)
    work = child(script.write(tmp_path / "a.trace").json("tree"), "work")
    assert (work["threads"], work["cpu_ns"], work["cpu_all_threads_ns"]) == (3, 500, 1200)
    assert child(work, "glFinish")["cpu_percent"] == 100


def test_text_keeps_a_label_on_its_line(scene):
    text = scene.dump("tree")
    assert re.search(r"600 ns +75\.0% +30\.0% +8\.00 us +100\.0% +100\.0% +2 +1 .*a\"; b", text)
    assert "\x1b" not in text and "\n<i>" not in text and "mark: level loaded" in text


def test_light_calls_share_a_line(tmp_path):
    script = Script()
    script.call("glFinish", cpu=10**6)
    for size in "1234":
        for kind in "dfis":
            script.call(f"glTexCoord{size}{kind}", cpu=10)
    trace = script.write(tmp_path / "a.trace")
    assert re.search(r"70 ns .* 7 +1  └─ \(7 lighter", trace.dump("tree"))
    assert trace.dump("tree", "--all").count("glTexCoord") == 16


@pytest.mark.parametrize("weight, total", [("cpu", 2000), ("gpu", 8000)])
def test_folded_stacks_add_up(scene, weight, total):
    lines = scene.dump("tree", "--format", "folded", "--weight", weight).splitlines()
    stacks = dict(line.rsplit(" ", 1) for line in lines)
    assert sum(map(int, stacks.values())) == total
    assert max(stack.count(";") for stack in stacks) == 3


def test_graphviz_reads_the_graph(scene):
    drawing = scene.dump("tree", "--format", "dot")
    graph = json.loads(execute("dot", "-Tjson0", input=drawing).stdout)
    names = [node["label"].split("\\n")[0] for node in graph["objects"]]
    edges = {(names[edge["tail"]][:5], names[edge["head"]][:9]): edge.get("label")
             for edge in graph["edges"]}
    assert edges["clien", "world"] == "2.00 KiB uploaded"
    assert edges["frame", "client me"] == "32 B read back"
    assert edges['a"; b', "program 7"] == "CPU 600 ns\\nGPU 8.00 us"


def test_errors_are_flagged_where_the_program_saw_them(traced):
    trace = traced("named_work", "groups")
    level = child(trace.json("tree"), "level")
    assert (level["errors"], level["error"]) == (6, "GL_INVALID_ENUM")
    assert "errors" not in child(level, "near")
    flagged = {call["name"] for call in child(level, "far")["children"] if "errors" in call}
    assert flagged == {"glGetError", "glCullFace"}
    assert "far  [6 GL errors: GL_INVALID_ENUM]" in trace.dump("tree")


def test_a_call_is_not_suspected_because_the_selection_hides_the_others(tmp_path):
    script = Script()
    script.call("glGetError")
    script.call("glGetIntegerv")
    script.call("glEnable", 1)
    script.call("glGetError", ret="GL_INVALID_ENUM")
    tree = script.write(tmp_path / "a.trace").json("tree", "--grep", "glGet*")
    assert [call["name"] for call in tree["children"] if "errors" in call] == ["glGetError"]
