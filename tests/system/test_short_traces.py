"""A short trace is small, and one that is cut or was left by a release still gives its calls."""

import json
import tarfile

from harness import BUILD, ROOT, TRACEDUMP, Trace, execute

WORKLOAD = BUILD / "bench" / "bench_workload"


def calls_of(path):
    return [(call["name"], call["args"]) for call in Trace(path).calls]


def test_a_trace_cut_early_gives_its_calls_with_their_enums_named(traced, tmp_path):
    trace = traced(WORKLOAD, "state", 1, env={"GALLIUM_NOOP": "1"})
    assert trace.path.stat().st_size < 40000
    cut = tmp_path / "cut.trace"
    cut.write_bytes(trace.path.read_bytes()[:12000])
    calls = calls_of(cut)
    assert len(calls) >= 1000 and calls == calls_of(trace.path)[:len(calls)]
    assert {args["cap"] for name, args in calls if name == "glEnable"} == {
        "GL_BLEND", "GL_DEPTH_TEST", "GL_CULL_FACE", "GL_STENCIL_TEST"}


def test_a_spool_of_version_1_recovers_as_its_release_recovered_it(tmp_path):
    with tarfile.open(ROOT / "tests" / "samples" / "spool-1.tar.xz") as archive:
        for member in archive:
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    path = tmp_path / "crashed.trace"
    lines = (tmp_path / "crashed.calls.jsonl").read_text(encoding="utf-8").splitlines()
    expected = [json.loads(line) for line in lines]

    def calls():
        return [{key: call[key] for key in wanted}
                for call, wanted in zip(Trace(path).calls, expected, strict=True)]

    assert calls() == expected
    execute(TRACEDUMP, "recover", path)
    assert not path.with_suffix(".trace.spool").exists()
    assert calls() == expected and Trace(path).info["format_version"] == 1
