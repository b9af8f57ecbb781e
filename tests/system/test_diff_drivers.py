"""tracedump diff, between a driver and a copy of it that gets chosen calls wrong."""

import json
import re

import pytest
from harness import TRACEDUMP, execute
from replaying import WHITE, read_png
from spoiling import spoiled

# The program tells its draws apart by their count of vertices.
CULPRIT, DECOYS_TOO = "glDrawArrays@2=6", "glDrawArrays@2=5-6"


def diff(trace, *rules, options=(), status=1, more=""):
    return execute(TRACEDUMP, "diff", trace.path, "--driver", "good:", "--driver",
                   spoiled(*rules, more=more), *options, status=status, cwd=trace.path.parent)


def found(trace, *rules, options=(), **how):
    return json.loads(diff(trace, *rules, options=("--format", "json", *options), **how).stdout)


def culprit(trace):
    return next(call["no"] for call in trace.named("glDrawArrays") if call["args"]["count"] == 6)


@pytest.mark.parametrize("scene, kind, pixels, evidence", [
    ("covered", "window", 16, "pixels"),
    ("offscreen", "texture", 64, "trial"),
    ("default_texture", "texture", 64, "trial"),
    ("innocent_input", "window", 17 * 17, "pixels"),  # filtering widens the square
    ("magnified", "texture", 64, "trial"),
    ("history", "texture", 64, "trial"),
    ("depth", "window", 64, "pixels"),
    ("multisampled", "renderbuffer", 64, "trial"),
    ("feedback", "buffer", 1024, "trial"),
    ("read_back", "texture", 64, "pixels"),
])
def test_names_the_call_that_leads_to_the_picture(traced, scene, kind, pixels, evidence):
    trace = traced("hidden_causes", scene)
    first = found(trace, DECOYS_TOO)["first"]
    assert (first["call"], first["name"], first["is_exact"]) == (
        culprit(trace), "glDrawArrays", True)
    assert (first["result"]["kind"], first["evidence"]) == (kind, evidence)
    assert first["pixels"] == pixels
    assert first["result"]["is_rounding"] == (scene == "magnified")


def test_names_a_mip_level(traced):
    trace = traced("hidden_causes", "mipmap")
    result = found(trace, "glGenerateMipmap@1", options=["--headless"])
    first = result["first"]
    assert first["call"] == trace.named("glGenerateMipmap")[0]["no"]
    assert (first["result"]["label"], first["result"]["level"]) == ("shown", 1)
    assert (first["frame"], result["shown"]["frame"]) == (0, 12)


def test_names_an_upload_on_a_driver_whose_uploads_all_fail(traced):
    trace = traced("hidden_causes", "upload")
    first = found(trace, "glTexSubImage2D@1-1000")["first"]
    assert (first["name"], first["pixels"], first["evidence"]) == ("glTexSubImage2D", 1, "read")


def test_names_the_dispatch_whose_result_others_carry_on(traced):
    trace = traced("hidden_causes", "compute")
    result = found(trace, "glDispatchCompute@3")
    assert result["first"]["call"] == trace.named("glDispatchCompute")[2]["no"]
    assert result["first"]["result"]["largest"] == 0.125
    assert result["replays"] == 3


def test_tells_the_pass_and_program_and_writes_pictures(traced, tmp_path):
    trace = traced("hidden_causes", "covered")
    text = diff(trace, CULPRIT + "/red", options=["--images", "out"]).stdout
    assert f"call {culprit(trace)}, glDrawArrays, in frame 0" in text
    assert re.search(r"pass +crowd\n +program +painter\n", text)
    assert "in 16 pixels, by up to 255 of 255" in text
    paths = re.findall(r"out/\S+", text)
    assert [read_png(tmp_path / path)[-1][16] for path in paths] == [
        WHITE, (0, 255, 255), (255, 0, 0)] * 2


def test_a_difference_that_is_never_shown_is_none(traced):
    trace = traced("hidden_causes", "offscreen")
    result = found(trace, "glDrawArrays@2=5", status=0)
    assert (result["first"], result["compared"], result["replays"]) == (None, 14, 1)
    assert found(trace, CULPRIT, options=["--frames", "0-11"], status=0)["first"] is None


def test_the_tolerance_decides(traced):
    trace = traced("hidden_causes", "magnified")
    assert found(trace, CULPRIT, options=["--tolerance", "130"], status=0)["first"] is None
    assert not found(trace, CULPRIT, options=["--tolerance", "0"])["first"]["result"]["is_rounding"]


def test_a_fault_is_found_between_unlike_drivers(traced):
    trace = traced("hidden_causes", "offscreen")
    zink = "GALLIUM_DRIVER=zink MESA_LOADER_DRIVER_OVERRIDE=zink"
    assert found(trace, DECOYS_TOO, more=zink)["first"]["call"] == culprit(trace)


def test_the_command_that_bench_gives_runs(traced, tmp_path):
    trace = traced("hidden_causes", "offscreen")
    text = execute(TRACEDUMP, "bench", trace.path, "--driver", "good:", "--driver",
                   spoiled(CULPRIT), "--runs", 2, status=None, cwd=tmp_path).stdout
    arguments = re.search(r"tracedump (diff .*)", text)[1]
    result = execute("sh", "-c", f"{TRACEDUMP} {arguments}", status=1, cwd=tmp_path)
    assert f"call {culprit(trace)}, glDrawArrays" in result.stdout


def test_refuses_what_cannot_be_replayed(traced):
    timed = traced("hidden_causes", "depth", env={"GLXTRACE_MODE": "calls"})
    assert "cannot be replayed" in diff(timed, CULPRIT, status=2).stderr
    for scene in "depth", "read_back":
        trace = traced("hidden_causes", scene)
        refusal = diff(trace, CULPRIT, more="MESA_GL_VERSION_OVERRIDE=2.1", status=2).stderr
        assert re.search(r"bad lacks OpenGL \d\.\d core, which .* needs", refusal)
    assert "two --driver" in execute(TRACEDUMP, "diff", trace.path, status=2).stderr


def test_drivers_that_both_refuse_the_shaders_are_not_called_alike(traced):
    path = traced("inheriting", "renderbuffers").path
    old = "MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=150"

    def compare(first, status):
        return execute(TRACEDUMP, "diff", path, "--driver", f"a:{first}", "--driver", f"b:{old}",
                       "--format", "json", status=status, cwd=path.parent)

    assert "on either driver" in compare(old, 2).stderr
    drivers = json.loads(compare("", 1).stdout)["drivers"]
    assert [driver["replayed_cleanly"] for driver in drivers] == [True, False]
