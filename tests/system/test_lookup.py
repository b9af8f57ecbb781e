"""However a program finds GL, each call is recorded once and the loader behaves as ever."""

import re

import pytest
from harness import PROGRAMS, TRACEDUMP, TRACER, execute

LIBRARIES = PROGRAMS / "lookup"


def symbols(which):
    return [line.split()[-1] for line in execute("nm", "-D", which, TRACER).stdout.splitlines()]


def test_only_gl_and_dlsym_are_exported():
    exported = symbols("--defined-only")
    assert [name for name in exported if not re.match("e?gl[A-Z]", name)] == ["dlsym"]
    assert {"glBegin", "glBlendBarrier", "glXSwapBuffers", "eglSwapBuffers"} < set(exported)
    assert len(exported) > 3500


def test_only_the_public_c_library_is_needed():
    needed = re.findall(r"NEEDED.*\[(.*)\]", execute("readelf", "-d", TRACER).stdout)
    assert [name for name in needed if not name.startswith("ld-linux")] == ["libc.so.6"]
    assert not [name for name in symbols("--undefined-only") if "GLIBC_PRIVATE" in name]


@pytest.mark.parametrize("program", ["clear_frames", "linked_glvnd", "linked_gles"])
def test_linked_calls_are_recorded_once(traced, program):
    trace = traced(program)
    work = [call["name"] for call in trace.calls if re.search("Clear$|Swap", call["name"])]
    assert work == ["glClear", "eglSwapBuffers" if "gles" in program else "glXSwapBuffers"] * 3
    assert all(call["gpu_ns"] is not None for call in trace.named("glClear"))
    assert trace.process.stderr == f"glxtrace: recording to {trace.path}\n"


@pytest.mark.parametrize(
    "case", ["by_handle", "by_default_scope", "by_proc_address", "after_reloading"]
)
def test_looked_up_calls_are_recorded_once(traced, case):
    calls = traced("unlinked", case).named("glLineWidth")
    assert [call["args"] for call in calls] == [{"width": 2}]


def test_absent_names_stay_absent_and_start_nothing(unchanged, tmp_path):
    trace = unchanged("unlinked", "absent_names")
    assert "libGLESv2.so.2: undefined symbol: glBegin" in trace.process.stdout
    assert trace.process.stderr == ""
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("case", ["local_plugin", "deep_plugin", "deep_sealed_plugin"])
def test_plugins_are_recorded(traced, case):
    trace = traced("unlinked", case)
    for name in "glClear", "glFlush", "glFinish", "eglSwapBuffers":
        assert len(trace.named(name)) == 1


def test_gl_that_passes_the_tracer_by_gets_a_warning(traced):
    assert "RTLD_DEEPBIND" in traced("unlinked", "deep_constructor").process.stderr


def test_a_context_made_past_the_tracer_gets_a_warning(traced):
    info = traced("unlinked", "unknown_context").info
    assert "past the tracer" in str(info["warnings"])
    assert not info["replayable"]


def test_call_sites_in_a_plugin_resolve(traced):
    rows = traced("unlinked", "local_plugin").json("top", "--by", "site")["rows"]
    assert any(re.search(r"plugin_draw \(.*plugin\.c:\d+\)", row["name"]) for row in rows)


def test_an_unknown_function_works_and_is_named(traced):
    trace = traced("unlinked", "unknown_function")
    assert "glFromTheFutureEXT" in str(trace.info["warnings"])
    assert "glFromAnotherVendor" in str(trace.info["warnings"])


def test_a_library_of_another_name_is_recorded(unchanged):
    assert unchanged("unlinked", "other_library").named("glCreateProgram")[0]["ret"] == 77


def test_a_second_library_keeps_its_own_functions(unchanged):
    assert "libother_gl.so" in str(unchanged("unlinked", "two_libraries").info["warnings"])


@pytest.mark.parametrize("finds", ["next", "handle", "proc", "private"])
@pytest.mark.parametrize("order", ["{tracer}:{overlay}", "{overlay} {tracer}"])
def test_another_preload_and_the_tracer_both_see_each_swap_once(traced, finds, order):
    preload = order.format(tracer=TRACER, overlay=LIBRARIES / "liboverlay.so")
    trace = traced("clear_frames", env={"LD_PRELOAD": preload, "OVERLAY_FINDS": finds})
    assert trace.process.stdout == "the overlay saw 3 swaps\n"
    assert len(trace.named("glXSwapBuffers")) == 3


@pytest.mark.parametrize("ways", [["handle"], ["proc"], ["default"], ["handle", "default"]])
@pytest.mark.parametrize("overlay", ["dlsym_overlay", "dlsym_overlay_linked"])
@pytest.mark.parametrize("order", ["{tracer}:{overlay}", "{overlay} {tracer}"])
def test_an_overlay_that_wraps_dlsym_and_the_tracer_see_each_swap(traced, ways, overlay, order):
    preload = order.format(tracer=TRACER, overlay=LIBRARIES / f"lib{overlay}.so")
    trace = traced("fetched_swap", *ways, env={"LD_PRELOAD": preload})
    assert trace.process.stdout == f"the overlay saw {2 * len(ways)} swaps\n"
    assert trace.process.stderr == f"glxtrace: recording to {trace.path}\n"
    assert len(trace.frames) == 2 * len(ways)


@pytest.mark.parametrize("command", [["linked_variables"], ["unlinked", "plugin_with_variables"]])
def test_a_library_may_keep_entry_points_in_variables_of_their_names(unchanged, command):
    assert [call["name"] for call in unchanged(*command).calls] == ["glLineWidth", "glFlush"]


def test_record_names_a_constructor_s_store_to_such_a_variable(tmp_path):
    preload = f"LD_PRELOAD={TRACER}:{LIBRARIES / 'libearly_variable.so'}"
    result = execute(TRACEDUMP, "record", "--", "env", preload, "true", cwd=tmp_path, status=139)
    assert "variable with the name of a GL function" in result.stderr


def test_the_programs_own_zlib_is_not_used(traced):
    assert len(traced("own_zlib", env={"MESA_SHADER_CACHE_DISABLE": "true"}).frames) == 1
