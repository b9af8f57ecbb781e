"""tracedump state, on programs whose every value is known."""

import json
from pathlib import Path

import pytest
from harness import TRACEDUMP, Trace, execute, record
from replaying import BLUE, CHECKSUMS, GREEN, RED, WHITE, read_png, replay

BLACK, MAGENTA = (0, 0, 0), (255, 0, 255)


@pytest.fixture(scope="module", params=["core", "compatibility", "gles"])
def scene(request, tmp_path_factory):
    path = tmp_path_factory.mktemp(request.param) / "scene.trace"
    return record(path, "known_state", request.param, env=CHECKSUMS)


def draws(trace):
    return [call["no"] for call in trace.named("glDrawArrays")]


def column(entry, key="image"):
    """The first column of a picture, from the top."""
    return [row[0] for row in read_png(Path(entry[key]))]


def test_the_state_has_the_values_that_the_program_set(scene):
    state = scene.json("state", "--call", draws(scene)[0])

    assert state["call"] == draws(scene)[0]
    assert {"GL_BLEND": False, "GL_DEPTH_TEST": True, "GL_VIEWPORT": [0, 16, 32, 16],
            "GL_STENCIL_PASS_DEPTH_PASS": "GL_REPLACE", "GL_BLEND_DST_RGB": "GL_ZERO",
            "GL_PACK_ROW_LENGTH": 64, "GL_ACTIVE_TEXTURE": "GL_TEXTURE5",
            "GL_CURRENT_VERTEX_ATTRIB[2]": [5, -6, 0, 1],
            "GL_UNIFORM_BUFFER_START[2]": 256}.items() <= state["parameters"].items()
    assert state["program"]["name"] == "halves"
    assert state["program"]["uniforms"] == {
        "keep": 1, "steps": [[1, 2], [3, 4]], "turn": [0.1, 0.2, 0.3, 0.4], "bricks": 0,
        "tint": [1, 0, 1], "skew": [1, 3, 2, 4]}
    assert state["program"]["blocks"]["Counts"]["values"] == {"counts": [7, -8, 9]}
    (corner,) = state["attributes"]
    assert (corner["name"], corner["size"], corner["stride"]) == ("corner", 2, 8)
    assert corner["first_values"][0] == [-1, -1]
    assert {"target": "GL_UNIFORM_BUFFER", "index": 2, "size": 304, "range_offset": 256,
            "range_size": 48}.items() <= next(
        buffer for buffer in state["buffers"] if buffer["index"] == 2).items()
    bricks = state["textures"][0]
    assert (bricks["label"], bricks["uniforms"], bricks["image"]) == (
        "bricks\x1b[31m", ["bricks"], None)


def test_every_kind_of_image_is_a_picture(scene, tmp_path):
    state = scene.json("state", "--call", draws(scene)[0], "--images", tmp_path / "a" / "b",
                       "--all-images", "--headless")
    plain, floats, integers, compressed, cube, array = state["textures"]
    colour, depth, stencil = state["attachments"]

    assert column(plain) == [(0, 255, 0, 128), (*RED, 255)]
    assert (column(floats), floats["range"]) == ([(0, 128, 0, 255), (*RED, 255)], [0, 4])
    assert (column(integers), integers["range"]) == ([(*MAGENTA, 255), (*BLACK, 255)], [-50, 50])
    assert column(compressed) == [(*BLUE, 255)] * 4
    assert [column(face)[0][0] for face in cube["images"]] == [0, 10, 20, 30, 40, 50]
    assert [(image["layer"], column(image)[0][:3]) for image in array["images"]
            if image["level"] == 1] == [(0, GREEN), (1, BLUE)]
    assert (colour["point"], colour["samples"]) == ("GL_COLOR_ATTACHMENT0", 4)
    assert column(colour) == [MAGENTA] * 16 + [BLACK] * 16
    assert column(colour, "alpha_image") == [WHITE] * 16 + [BLACK] * 16
    assert column(depth)[0][0] in (127, 128) and column(depth)[-1] == WHITE
    assert (column(stencil), stencil["range"]) == ([WHITE] * 16 + [BLACK] * 16, [0, 5])


def test_looking_after_every_call_changes_no_pixel_and_raises_no_error(scene, tmp_path):
    first, last = draws(scene)[0] - 3, scene.calls[-1]["no"]
    result = replay(scene, "--verify", "--states", tmp_path / "states", "--state-calls",
                    f"{first}-{last}", "--state-pixels", "all", env={"MESA_DEBUG": 1})

    assert result.stdout.splitlines()[-1] == "verified 2, differing 0"
    assert "Mesa: User error" not in result.stderr
    states = [json.loads(line) for line in (tmp_path / "states").read_text().splitlines()]
    at_read = next(s for s in states if s["call"] == scene.named("glReadPixels")[0]["no"])
    alone = scene.json("state", "--call", at_read["call"])
    assert at_read["parameters"] == alone["parameters"]


def test_vs_shows_only_what_changed(scene):
    first, second = draws(scene)
    state = scene.json("state", "--call", second, "--vs", first)
    text = scene.dump("state", "--call", second, "--vs", first)

    assert state["parameters"] == {"GL_VIEWPORT": [0, 0, 32, 16], "GL_DEPTH_FUNC": "GL_LEQUAL"}
    assert (state["program"]["uniforms"], state["textures"]) == ({"keep": 0.75}, [])
    assert len(state["attachments"]) == 3
    assert {"path": ["program", "uniforms", "keep"], "before": 1, "after": 0.75} in state["changes"]
    assert "GL_LESS -> GL_LEQUAL" in text and "its contents differ" in text


def test_text_leaves_out_initial_values_and_keeps_labels_harmless(traced):
    scene = traced("known_state", "core")
    text = scene.dump("state", "--call", draws(scene)[0])

    assert "GL_DEPTH_TEST" in text and "GL_CULL_FACE" not in text
    assert "\x1b" not in text and '"bricks\\x1b[31m"' in text
    assert "GL_CULL_FACE" in scene.dump("state", "--call", draws(scene)[0], "--all")


@pytest.mark.parametrize("case, green_columns, is_short", [
    ("clearing", [30], True), ("accumulating", list(range(31)), False)])
def test_early_draws_are_left_out_only_if_they_do_not_matter(traced, tmp_path, case, green_columns,
                                                             is_short):
    trace = traced("known_state", case)
    state = trace.json("state", "--call", draws(trace)[30], "--images", tmp_path)

    assert read_png(Path(state["attachments"][0]["image"]))[0] == [
        GREEN if x in green_columns else BLACK for x in range(32)]
    assert (state["draws_left_out"] > 0) == is_short


def test_a_trimmed_trace_has_the_same_state(traced, tmp_path):
    trace = traced("known_state", "accumulating")
    trimmed = Trace(tmp_path / "trimmed.trace")
    trace.dump("trim", "--frames", 30, "--no-check", "-o", trimmed.path)
    whole, part = (each.json("state", "--call", draws(trace)[30], "--images", tmp_path)
                   for each in (trace, trimmed))

    assert part["program"] == whole["program"]
    assert part["attachments"][0] == whole["attachments"][0]
    assert "it was left out" in execute(TRACEDUMP, "state", trimmed.path, "--call", draws(trace)[3],
                                        status=2).stderr


def test_a_call_inside_a_primitive_or_a_list_waits_for_its_end(traced):
    trace = traced("known_state", "immediate")
    for inside, end, colour in [("glColor3f", "glEndList", [1, 1, 1, 1]),
                                ("glVertex2fv", "glEnd", [0, 0, 1, 1])]:
        state = trace.json("state", "--call", trace.named(inside)[0]["no"])
        assert state["read_at"] == trace.named(end)[0]["no"]
        assert state["parameters"]["GL_CURRENT_COLOR"] == colour


def test_what_has_no_state_is_refused_with_the_reason(traced):
    trace = traced("known_state", "immediate")
    without_data = traced("known_state", "immediate", env={"GLXTRACE_MODE": "calls"})
    last = trace.calls[-1]["no"]
    for arguments, reason in [
        (("state", trace.path, "--call", last + 1), f"its last is {last}"),
        (("state", trace.path, "--call", last, "--vs", last + 1), f"its last is {last}"),
        (("state", trace.path, "--call", 0), "no context is current"),
        (("state", trace.path), "--call N"),
        (("state", without_data.path, "--call", last), "cannot be replayed"),
        (("state", trace.path, "--call", last, "--images", trace.path / "x"), "cannot create"),
        (("report", trace.path, "--frame", 1), "has no frame 1"),
        (("report", without_data.path, "--frame", 0), "cannot be replayed"),
    ]:
        result = execute(TRACEDUMP, *arguments, status=2)
        assert reason in result.stderr and not result.stdout


def test_a_frame_of_5000_draws_makes_a_page_of_bounded_size(traced, tmp_path):
    page = tmp_path / "frame.html"
    traced("known_state", "crowded").dump("report", "--frame", 0, "-o", page)
    data = page.read_text().split('type="application/json">')[1].split("</script>")[0]
    steps = json.loads(data)["steps"]["items"]

    assert page.stat().st_size < 12e6
    assert len(steps) == 5000 and all(step["preview"]["png"] for step in steps)
    assert [change[0] for change in steps[-1]["changes"]] == ["seed"]


def test_a_limit_that_the_driver_refuses_is_not_listed_as_0(traced):
    trace = traced("known_state", "immediate")
    parameters = trace.json("state", "--call", trace.named("glEnd")[0]["no"], "--driver",
                            "softpipe:GALLIUM_DRIVER=softpipe")["parameters"]

    assert "GL_MAX_TESS_CONTROL_ATOMIC_COUNTERS" not in parameters
    assert parameters["GL_MAX_TEXTURE_SIZE"] > 0


def test_a_driver_that_lacks_the_version_fails_the_check(traced):
    trace = traced("known_state", "core")
    result = execute(TRACEDUMP, "state", trace.path, "--call", draws(trace)[0], "--format", "json",
                     "--driver", "old:MESA_GL_VERSION_OVERRIDE=3.2", status=1)
    assert "lacks OpenGL" in result.stderr and not json.loads(result.stdout)["replayed_cleanly"]


@pytest.mark.parametrize("flags", [[], ["--headless"]])
def test_a_window_is_drawn_to_in_its_back_buffer(traced, flags):
    trace = traced("deleted_framebuffer", "bound")
    state = trace.json("state", "--call", trace.named("glRectf")[-1]["no"], *flags)
    assert state["attachments"][0]["point"] == "GL_BACK"
