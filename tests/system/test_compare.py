"""compare, on synthetic runs whose times are exact."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from harness import TRACEDUMP, execute
from pytest import approx
from runs import MS, draw, scene, side, start
from synthetic import Script


def output(base, new, *flags, status=0):
    return execute(TRACEDUMP, "compare", *flags, *base, "--vs", *new, status=status).stdout


def compare(base, new, *flags, status=0):
    return json.loads(output(base, new, "--format", "json", *flags, status=status))


def culprits(result):
    return [(culprit["kind"], culprit["name"]) for culprit in result["culprits"]]


@pytest.fixture
def base(tmp_path):
    return side(tmp_path, "base")


def test_a_slowed_pass_is_a_regression_and_is_named(tmp_path, base):
    result = compare(base, side(tmp_path, "new", lighting=6.5, renderer="NewPipe"), status=1)
    assert result["verdict"] == "regression"
    assert result["change_percent"] == approx(25, abs=0.001)
    assert result["interval_percent"] == approx([24.164, 25.842], abs=0.002)
    assert (result["base"]["renderer"], result["new"]["renderer"]) == ("OldPipe", "NewPipe")
    assert culprits(result)[0] == ("pass", "lighting")
    assert result["culprits"][0]["change_ns"] == approx(2.5 * MS, abs=10)
    assert result["culprits"][0]["share_percent"] == approx(100, abs=0.01)
    assert ("function", "glDrawArrays") in culprits(result)
    assert ("pass", "shadow") not in culprits(result)
    assert result["warnings"] == []


def test_the_other_verdicts_pass_the_gate(tmp_path, base):
    same = compare(base, side(tmp_path, "same"))
    assert (same["verdict"], same["culprits"]) == ("unchanged", [])
    assert compare(base, side(tmp_path, "fast", lighting=2))["verdict"] == "improvement"
    slow = side(tmp_path, "slow", lighting=5)
    assert compare(base, slow, "--threshold", "20")["verdict"] == "unchanged"
    assert compare(base, slow, "--threshold", "10.2")["verdict"] == "inconclusive"


def test_one_run_a_side_gives_no_verdict_but_lists_the_differences(tmp_path, base):
    new = side(tmp_path, "new", runs=1, lighting=14)
    text = execute(TRACEDUMP, "compare", base[0], new[0]).stdout
    assert text.startswith("inconclusive: frame time +100.0%") and "cannot be known" in text
    result = compare(base[:1], new)
    assert result["interval_percent"] == [None, None]
    assert culprits(result)[0] == ("pass", "lighting")
    assert result["culprits"][0]["margin_ns"] is None


def test_copies_of_a_run_are_no_evidence(tmp_path, base):
    (new,) = side(tmp_path, "new", runs=1, lighting=5)
    for suffix in ("", ".time"):
        shutil.copy(f"{new}{suffix}", tmp_path / f"copy.trace{suffix}")
    result = compare([base[0]] * 3, [new, tmp_path / "copy.trace"])
    assert result["verdict"] == "inconclusive"
    assert any("counts once" in warning for warning in result["warnings"])


def test_warm_up_is_dropped_but_told(tmp_path, base):
    new = side(tmp_path, "new", loading=500)
    result = compare(base, new)
    assert result["verdict"] == "unchanged"
    assert result["new"]["warmup_ns"] - result["base"]["warmup_ns"] == approx(500 * MS, rel=0.02)
    assert compare(base, new, "--warmup", "0", status=1)["new"]["frames"] == 10
    assert compare(base, new, "--frames", "3-4")["new"]["frames"] == 2


def test_picking_calls_narrows_the_culprits_and_not_the_verdict(tmp_path, base):
    result = compare(base, side(tmp_path, "new", lighting=6.5), "--class", "swap", status=1)
    assert (result["change_percent"], result["culprits"]) == (approx(25, abs=0.001), [])


def test_time_outside_gl_is_blamed_on_the_program(tmp_path, base):
    result = compare(base, side(tmp_path, "new", own=3), status=1)
    assert culprits(result) == [("outside", "the program's own code")]


def test_runs_without_queries_give_the_verdict_and_the_others_explain_it(tmp_path):
    def run(scale, swap, gpu=None, **notes):
        script = start(**notes)
        for _ in range(10):
            draw(script, "sky", 1000, gpu=gpu and round(gpu * scale))
            script.swap(cpu=round(swap * scale))
        return script

    def both(name, swap, timed_swap, gpu):
        return (side(tmp_path, f"{name}-gpu", run, runs=3, swap=timed_swap, gpu=gpu)
                + side(tmp_path, name, run, swap=swap, gpu_mode="off"))

    result = compare(both("a", 10 * MS, 30 * MS, 4 * MS), both("b", 12 * MS, 13 * MS, 6 * MS),
                     status=1)
    assert result["change_percent"] == approx(20, abs=0.01) and result["warnings"] == []
    assert len(result["base"]["runs"]) == 5 and "--gpu draw" in result["method"]
    changes = {(row["name"], row["clock"]): row["change_ns"] for row in result["culprits"]}
    assert changes["sky", "gpu"] == approx(2 * MS, abs=10)
    assert changes["glXSwapBuffers", "cpu"] == approx(2 * MS, abs=10)


def test_gpu_times_alone_make_no_regression(tmp_path):
    def run(scale, gpu):
        script = start()
        for _ in range(10):
            draw(script, "sky", 1000, gpu=round(gpu * scale))
            script.swap(cpu=round(scale * 10 * MS))
        return script

    result = compare(side(tmp_path, "a", run, gpu=4 * MS), side(tmp_path, "b", run, gpu=8 * MS))
    assert result["verdict"] == "unchanged"
    first = result["culprits"][0]
    assert (first["name"], first["clock"], first["share_percent"]) == ("sky", "gpu", None)


def test_profiles_of_one_trace_pair_by_call_number(tmp_path):
    def profile(scale, stall, source="ab12"):
        script = start(origin="replay", source=source)
        for frame in range(10):
            draw(script, "sky", scale * MS + stall * (frame == 6))
            script.swap(cpu=0)
        return script

    base = side(tmp_path, "base", profile, stall=0)
    result = compare(base, side(tmp_path, "new", profile, stall=9 * MS), status=1)
    (call,) = [culprit for culprit in result["culprits"] if culprit["kind"] == "call"]
    assert (call["name"], call["call"], call["frame"]) == ("glDrawArrays", 25, 6)
    assert (call["change_ns"], call["share_percent"]) == (9 * MS, approx(100, abs=0.01))

    other = compare(base, side(tmp_path, "other", profile, stall=9 * MS, source="cd"), status=1)
    assert other["paired_by"] == "name" and "different traces" in other["warnings"][0]


def test_a_program_that_never_swaps_is_timed_as_a_whole(tmp_path):
    def run(scale, blur):
        script = start()
        script.call("glXMakeCurrent", cpu=900 * MS)
        draw(script, "sum", scale * 10 * MS)
        draw(script, "blur", scale * blur * MS)
        return script

    result = compare(side(tmp_path, "a", run, blur=10), side(tmp_path, "b", run, blur=20), status=1)
    assert (result["per"], result["change_percent"]) == ("run", approx(50, abs=0.001))
    assert culprits(result)[0] == ("pass", "blur")


def test_two_windows_share_their_frame_time(tmp_path):
    def run(scale, right):
        script = start()
        for _ in range(10):
            for surface, ms in enumerate((5, right), 1):
                draw(script, f"window {surface}", scale * ms * MS)
                script.swap(surface=surface, cpu=0)
        return script

    result = compare(side(tmp_path, "a", run, right=5), side(tmp_path, "b", run, right=7), status=1)
    assert result["new"]["time_ns"] == approx(12 * MS, rel=1e-4)
    assert culprits(result)[0] == ("pass", "window 2")
    assert result["culprits"][0]["change_ns"] == approx(2 * MS, rel=1e-4)


def test_frames_mode_gives_a_verdict_and_blames_no_missing_call(tmp_path, base):
    def run(scale):
        script = start(mode="frames")
        for _ in range(10):
            script.swap(gap=round(scale * 14 * MS), cpu=round(scale * MS))
        return script

    result = compare(base, side(tmp_path, "new", run), status=1)
    assert culprits(result) == [("outside", "everything before the swap")]
    assert "recording modes differ" in result["warnings"][0]


@pytest.mark.parametrize(
    "note, words",
    [
        ("gpu_mode", "GPU modes differ"),
        ("program", "workloads differ"),
        ("command_line", "command lines"),
        ("cpu", "machines differ"),
    ],
)
def test_unlike_runs_get_a_warning(tmp_path, base, note, words):
    (warning,) = compare(base, side(tmp_path, "new", runs=2, **{note: "other"}))["warnings"]
    assert words in warning


def test_timing_that_costs_one_driver_more_gets_a_warning(tmp_path):
    def run(scale, own, renderer):
        script = start(renderer=renderer)
        for _ in range(10):
            script.call("glFlush", cpu=0)
            script.swap(cpu=round(scale * 9 * MS), own=own)
        return script

    base = side(tmp_path, "a", run, own=0, renderer="A")
    (warning,) = compare(base, side(tmp_path, "b", run, own=MS, renderer="B"), status=1)["warnings"]
    assert "10.0% of the other's" in warning


def test_a_side_of_two_drivers_gets_a_warning(tmp_path, base):
    mixed = side(tmp_path, "a", runs=1) + side(tmp_path, "b", runs=1, renderer="NewPipe")
    assert "new side mixes drivers" in compare(base, mixed)["warnings"][0]


def test_a_label_stays_text_in_every_format(tmp_path, base):
    label = '<b>|"x"]]>\x1b[31m'
    new = side(tmp_path, "new", lighting=6.5, label=label)
    suite = ElementTree.fromstring(output(base, new, "--format", "junit", status=1))[0]
    assert (suite.get("tests"), suite.get("failures")) == ("1", "1")
    assert "+25.0%" in suite.find("testcase/failure").get("message")
    assert '<b>|"x"]]>' in suite.findtext("testcase/system-out")
    markdown = output(base, new, "--format", "markdown", status=1)
    assert markdown.startswith("### regression") and "<b>|" not in markdown
    assert "\x1b" not in output(base, new, status=1)
    assert output(base, new, "--format", "csv", status=1).startswith("kind,name,call,frame,clock")


def test_junit_skips_what_is_inconclusive(base):
    suite = ElementTree.fromstring(output(base[:1], base[1:2], "--format", "junit"))[0]
    assert suite.get("failures") == "0" and suite.find("testcase/skipped") is not None


def test_what_cannot_be_compared_is_refused(tmp_path, base):
    untimed = Script(timed=False)
    untimed.swap()
    short = scene(frames=2).write(tmp_path / "short.trace").path
    for arguments, words in [
        (base[:3], "--vs"),
        ([*base, "--vs"], "--vs"),
        ([base[0], tmp_path / "missing.trace"], "missing.trace"),
        ([base[0], untimed.write(tmp_path / "untimed.trace").path], "no times"),
        ([base[0], short, "--warmup", "5"], "no frame left"),
        ([*base[:2], "--frames", "500-"], "nothing to compare"),
    ]:
        result = execute(TRACEDUMP, "compare", *arguments, status=2)
        assert words in result.stderr and not result.stdout


WANDERING = ((1.0, 1.45, 0.8, 1.2, 0.9), (1.3, 0.82, 1.05, 1.5, 0.85))


def wandering_side(folder, name, scales, **options):
    return [scene(scale=scale, **options).write(folder / f"{name}{number}.trace").path
            for number, scale in enumerate(scales)]


def test_a_pass_whose_share_grew_is_found_though_the_machine_wandered(tmp_path):
    base = wandering_side(tmp_path, "base", WANDERING[0])
    result = compare(base, wandering_side(tmp_path, "new", WANDERING[1], lighting=6.5), status=1)
    assert (result["basis"], result["change_percent"]) == ("share", approx(25, abs=0.01))
    assert culprits(result)[0] == ("pass", "lighting") and "'lighting'" in result["method"]
    assert result["culprits"][0]["share_percent"] == approx(100, abs=5)

    faster = compare(base, wandering_side(tmp_path, "fast", WANDERING[1], lighting=2))
    assert (faster["verdict"], faster["change_percent"]) == ("improvement", approx(-20, abs=0.01))


def test_what_is_not_proven_is_shown_as_a_lead(tmp_path):
    base = wandering_side(tmp_path, "base", WANDERING[0])
    new = wandering_side(tmp_path, "new", [1.1 * scale for scale in WANDERING[1]])
    result = compare(base, new)
    assert (result["verdict"], result["culprits"]) == ("inconclusive", [])
    assert {lead["evidence"] for lead in result["leads"]} == {"lead"}
    assert "not proven" in result["reason"] and "Leads that are not" in output(base, new)
    assert compare(base, new, "--strict", status=1)["verdict"] == "inconclusive"


def test_quick_frames_prove_what_disturbed_means_cannot(tmp_path):
    def runs(name, ms):
        for number, stall in enumerate((0, 90, 10, 150, 40)):
            script = start()
            for frame in range(20):
                script.swap(cpu=round((ms + number / 100 + stall * (frame == 9)) * MS))
            yield script.write(tmp_path / f"{name}{number}.trace").path

    result = compare(runs("base", 10), runs("new", 7))
    assert (result["verdict"], result["basis"]) == ("improvement", "quick_frames")
    assert result["change_percent"] == approx(-30, abs=0.2)


@pytest.mark.parametrize("note", ["round", "cpu"])
def test_runs_of_one_round_or_machine_are_compared_among_themselves(tmp_path, note):
    def runs(name, factor):
        for number, scale in enumerate((1, 1.002, 3, 3.01, 0.5, 0.501)):
            notes = {note: str(number if note == "round" else number // 2)}
            script = scene(scale=scale * factor, **notes)
            yield script.write(tmp_path / f"{name}{number}.trace").path

    result = compare(runs("base", 1), sorted(runs("new", 1.05), reverse=True), status=1)
    assert result["change_percent"] == approx(5, abs=0.01) and result["warnings"] == []


def test_two_rounds_in_step_prove_no_less_than_their_runs(tmp_path):
    def runs(name, *scales):
        return [scene(scale=scale, round=str(number), turn="1")
                .write(tmp_path / f"{name}{number}.trace").path
                for number, scale in enumerate(scales)]

    result = compare(runs("base", 1, 1.05), runs("new", 3.15, 3), status=1)
    assert (result["basis"], result["change_percent"]) == ("runs", approx(200, abs=0.01))


def test_each_vs_is_compared_with_the_base(tmp_path, base):
    sides = [*side(tmp_path, "slow", lighting=6.5), "--vs", *side(tmp_path, "same")]
    results = compare(base, sides, status=1)
    assert [(result["new"]["name"], result["verdict"]) for result in results] == [
        ("new-1", "regression"), ("new-2", "unchanged")]
    assert not output(base, sides, "--format", "csv", status=2)


@pytest.mark.parametrize("notes", [
    {"environment": "GALLIUM_DRIVER=zink"},
    {"environment": "LIBGL_DRIVERS_PATH=/opt/typo/dri", "module": "0\t0\t1\tab\t/usr/dri/x_dri.so"},
])
def test_strict_fails_a_run_that_got_another_driver_than_its_variables_name(tmp_path, base, notes):
    new = side(tmp_path, "new", **notes)
    assert compare(base, new)["new"]["wrong_driver"]
    suite = ElementTree.fromstring(output(base, new, "--strict", "--format=junit", status=1))[0]
    assert suite.find("testcase/failure").get("message").startswith("wrong driver")


def test_a_broken_replay_gets_no_verdict(tmp_path, base):
    result = compare(base, side(tmp_path, "new", lighting=9, unfaithful="a shader is refused"))
    assert result["verdict"] == "inconclusive" and "a shader is refused" in result["warnings"][0]
