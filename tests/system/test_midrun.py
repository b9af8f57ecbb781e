"""A recording that starts late, or goes on after a pause, replays to the program's own pixels."""

import subprocess

import pytest
from harness import DRIVERS, PROGRAMS, TRACEDUMP, TRACER, Trace, environment, execute
from late_piglit import capture_late
from replaying import CHECKSUMS, replay, verify

CASES = """window_contents renderbuffers multisample gles_multisample texture_kinds gles_textures
           gles_deleted_program lists stacks programs separable shader_storage mappings deleted
           queries running_queries feedback counted_feedback threads contexts refused_calls
           deleted_elsewhere renewed_texture cube_layers half_attached saved_stipple
           gles_dropped_attribute gles_half_attached""".split()
# check_late_piglit.py has them all.
PIGLIT_SAMPLE = """1-1-linear-texture gl-1.1-draw-arrays-start nv_conditional_render-bitmap
                   nv_primitive_restart-dlist arb_direct_state_access-texture-buffer""".split()


@pytest.mark.parametrize("case", CASES)
def test_late_frames_replay_and_the_program_notices_nothing(traced, case):
    trace = traced("inheriting", case, env={**CHECKSUMS, "GLXTRACE_FRAMES": "4-6"})
    assert trace.process.stdout == execute("inheriting", case).stdout
    assert [int(row["frame"]) for row in trace.frames] == [4, 5, 6]
    assert (trace.info["replayable"], trace.info["not_captured"]) == (True, [])
    assert verify(trace) == (6, 0)
    # Mesa prints each GL error.
    assert replay(trace, env={"MESA_DEBUG": 1}).stderr == ""


@pytest.mark.parametrize("version", ["2.0", "3.0"])
def test_textures_of_a_gles_that_cannot_read_them_are_kept(traced, version):
    variables = {"MESA_GLES_VERSION_OVERRIDE": version}
    trace = traced("inheriting", "gles_2", env={**variables, **CHECKSUMS, "GLXTRACE_FRAMES": 4})
    assert verify(trace, env=variables) == (2, 0)


@pytest.mark.parametrize("version", ["3.0", "3.2"])
def test_a_kept_upload_takes_only_its_part_of_a_pixel_buffer(traced, version):
    variables = {"MESA_GLES_VERSION_OVERRIDE": version}
    trace = traced("inheriting", "gles_tiles", env={**variables, **CHECKSUMS, "GLXTRACE_FRAMES": 4})
    assert verify(trace, env=variables) == (2, 0)
    # The snapshot has the buffer once.
    assert trace.path.stat().st_size < 1.25 * 2**20


def test_a_feedback_count_is_rebuilt_without_a_surface(traced):
    start = traced("inheriting", "surfaceless_feedback").named("glClear")[4]["no"]
    trace = traced("inheriting", "surfaceless_feedback",
                   env={**CHECKSUMS, "GLXTRACE_SKIP_CALLS": start})
    assert trace.info["not_captured"] == []
    assert verify(trace) == (4, 0)


def test_a_loop_unbinds_what_it_spares(traced):
    trace = traced("inheriting", "deleted_while_bound", env={**CHECKSUMS, "GLXTRACE_FRAMES": 4})
    assert verify(trace, "--loop", 3) == (2, 0)


def test_it_works_on_a_threaded_driver(traced):
    variables = {**DRIVERS["zink"], "mesa_glthread": "true"}
    trace = traced("inheriting", "lists", env={**variables, **CHECKSUMS, "GLXTRACE_FRAMES": "3-"})
    assert verify(trace, env=variables) == (10, 0)


@pytest.mark.parametrize("case", ["lists", "mappings", "gles_deleted_program", "stacks",
                                  "running_queries", "feedback", "refused_calls"])
def test_each_resume_brings_a_snapshot(tmp_path, case):
    variables = {**CHECKSUMS, "LD_PRELOAD": TRACER, "TRACE_FILE": tmp_path / "a.trace",
                 "GLXTRACE_CONTROL_DIR": tmp_path}
    with subprocess.Popen([PROGRAMS / "inheriting", case, "waits"], env=environment(variables),
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
        for frame in range(8):
            assert program.stdout.readline()
            if frame in (1, 3, 4, 6):
                execute(TRACEDUMP, "ctl", program.pid, "pause" if frame in (1, 4) else "resume",
                        env={"GLXTRACE_CONTROL_DIR": tmp_path})
            print(file=program.stdin, flush=True)
        assert program.wait(60) == 0
    trace = Trace(tmp_path / "a.trace")
    assert [int(row["frame"]) for row in trace.frames] == [0, 1, 4, 7]
    assert trace.info["snapshots"] == [4, 7]
    assert verify(trace) == (8, 0)
    own_errors = execute("inheriting", case, env={"MESA_DEBUG": 1}).stderr
    assert replay(trace, env={"MESA_DEBUG": 1}).stderr == own_errors


def test_the_program_hears_no_message_about_the_snapshots_shaders(traced):
    untraced = execute("inheriting", "counted_feedback", env=DRIVERS["softpipe"]).stdout
    assert "shader" in untraced
    trace = traced("inheriting", "counted_feedback",
                   env={**DRIVERS["softpipe"], "GLXTRACE_FRAMES": 4})
    assert trace.process.stdout == untraced


def test_an_error_that_is_pending_stays_for_the_program_to_read(traced):
    trace = traced("inheriting", "client_state", env={**CHECKSUMS, "GLXTRACE_FRAMES": "4-6"})
    assert [call["ret"] for call in trace.named("glGetError")] == ["GL_INVALID_ENUM"] * 3
    assert verify(trace) == (6, 0)


def test_what_cannot_be_captured_is_named(traced):
    trace = traced("inheriting", "selection", env={"GLXTRACE_FRAMES": 4})
    assert trace.info["not_captured"] == ["selection or feedback mode"]
    assert "selection or feedback mode" in trace.dump("info")


@pytest.mark.parametrize("case, lost", [
    ("counted_shaders", "an image"), ("failed_condition", "an image"),
    ("failed_relink", "a link that failed")])
def test_what_could_be_read_only_at_the_programs_cost_is_named(traced, case, lost):
    trace = traced("inheriting", case, env={"GLXTRACE_FRAMES": 4})
    assert trace.process.stdout == execute("inheriting", case).stdout
    assert any(lost in text for text in trace.info["not_captured"])


def test_the_snapshot_counts_as_no_call_and_no_upload(traced):
    late, next_one = traced("inheriting", "unread", env={"GLXTRACE_FRAMES": "4-5"}).frames
    assert (late["calls"], late["upload_bytes"]) == (next_one["calls"], next_one["upload_bytes"])


@pytest.mark.parametrize("name", PIGLIT_SAMPLE)
def test_piglit_passes_and_replays_from_a_later_call(traced, name):
    assert capture_late(traced, name, 0.97) > 0


def test_the_snapshots_pause_is_charged_to_the_tracer(traced):
    first = traced("inheriting", "programs", env={"GLXTRACE_FRAMES": "4-"}).frames[0]
    assert float(first["tracer_ms"]) > float(first["app_ms"])
