"""Passes can be recognised: by what they draw into and with, and whatever numbers their labels."""

import pytest
from synthetic import Script


def draw(script):
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3)


def draws_by_pass(trace):
    rows = trace.json("top", "--by", "pass")["rows"]
    return {row["name"]: row["draws"] for row in rows if row["draws"]}


def write_groups(path, frames, labels):
    script = Script()
    for frame in range(frames):
        script.push(f"Frame {frame}")
        for label in labels(frame):
            script.push(label)
            draw(script)
            script.pop()
        script.pop()
        script.swap()
    return script.write(path / "a.trace")


@pytest.mark.parametrize("frames", [12, 600])
def test_running_numbers_are_folded_and_fixed_ones_are_not(tmp_path, frames):
    def labels(frame):
        return [*(f"cascade {n}" for n in range(4)), *(f"light {n}" for n in range(20)),
                f"eye 0 at {frame / 60:.3f} s", f"eye 1 at {frame / 60:.3f} s", f"face {frame % 6}"]

    trace = write_groups(tmp_path, frames, labels)
    whole = [*labels(0)[:24], "eye 0 at # s", "eye 1 at # s"]
    assert draws_by_pass(trace) == {**dict.fromkeys(whole, frames),
                                    **{f"face {n}": frames // 6 for n in range(6)}}
    passes = [node for node in trace.json("tree")["children"] if node["kind"] == "pass"]
    assert [(node["name"], node["count"]) for node in passes] == [("Frame #", frames)]
    assert f'"Frame {frames - 1}"' in trace.dump("export", "--format", "chrome")


def test_many_fixed_numbers_stay_apart_beside_a_running_one(tmp_path):
    trace = write_groups(tmp_path, 30, lambda frame: [f"light {n} of frame {frame}"
                                                      for n in range(20)])
    assert draws_by_pass(trace) == {f"light {n} of frame #": 30 for n in range(20)}


def rocks_and_sky(*gpu_ms):
    """A frame for each GPU time, which its swap waits for."""
    script = Script()
    script.note("gpu_mode", "draw")
    script.call("glBindTexture", "GL_TEXTURE_2D", 1)
    script.call("glTexStorage2D", "GL_TEXTURE_2D", 2, "GL_RGBA16F", 640, 480)
    script.call("glBindRenderbuffer", "GL_RENDERBUFFER", 2)
    script.call("glRenderbufferStorage", "GL_RENDERBUFFER", "GL_DEPTH24_STENCIL8", 400, 400)
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 29)
    script.call("glFramebufferTexture2D", "GL_FRAMEBUFFER", "GL_COLOR_ATTACHMENT0",
                "GL_TEXTURE_2D", 1, 1)
    script.call("glFramebufferRenderbuffer", "GL_FRAMEBUFFER", "GL_DEPTH_STENCIL_ATTACHMENT",
                "GL_RENDERBUFFER", 2)
    for program, label in enumerate(["sky", "rocks"], 1):
        script.call("glCreateProgram", ret=program)
        script.call("glLinkProgram", program)
        script.call("glObjectLabel", "GL_PROGRAM", program, -1, label)
    for ms in gpu_ms:
        for program in (1, 2, 2):
            script.call("glUseProgram", program)
            script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, cpu=1000, gpu=ms * 1_000_000 // 3)
        script.swap(cpu=ms * 1_000_000)
    return script


DESCRIPTION = {"width": 320, "height": 240, "targets": 1,
               "formats": ["GL_RGBA16F", "GL_DEPTH24_STENCIL8"], "programs": ["rocks", "sky"]}


def test_a_pass_has_its_target_and_its_main_programs(tmp_path):
    trace = rocks_and_sky(1).write(tmp_path / "a.trace")
    expected = {"name": "framebuffer 29", **DESCRIPTION}
    assert trace.json("top", "--by", "pass")["rows"][0].items() >= expected.items()
    assert trace.json("tree")["children"][0].items() >= expected.items()
    assert "29  [320x240 RGBA16F+DEPTH24_STENCIL8; rocks and 1 more]" in trace.dump("tree")
    assert "320x240 RGBA16F+DEPTH24_STENCIL8" in trace.dump("top", "--by", "pass")
    assert trace.json("top")["rows"][0]["width"] is None


def test_a_hitch_and_a_culprit_describe_their_pass(tmp_path):
    base = rocks_and_sky(*[3] * 20).write(tmp_path / "a.trace")
    new = rocks_and_sky(*[3] * 10, 60, *[3] * 9).write(tmp_path / "b.trace")
    hitch, = new.json("hitches")["hitches"]
    assert hitch.items() >= {"pass": "framebuffer 29", **DESCRIPTION}.items()
    assert '"framebuffer 29" (320x240 RGBA16F+DEPTH24_STENCIL8)' in new.dump("hitches")
    culprit = new.json("compare", base.path, "--vs")["culprits"][0]
    assert culprit.items() >= {"name": "framebuffer 29", **DESCRIPTION}.items()
    assert ('Pass "framebuffer 29" works on 320x240 RGBA16F+DEPTH24_STENCIL8 with rocks and 1 more'
            in new.dump("compare", base.path, "--vs"))
