"""bench as a gate on real replays, and the manual's recipes for it. Changes here are so large,
and thresholds so wide, that the machine's load cannot alter a verdict."""

import ctypes
import json
import re
import shlex
import shutil
import subprocess
import textwrap
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest
from harness import BUILD, DRIVERS, PLAIN_BUILD, ROOT, TRACEDUMP, Trace, environment, execute
from replaying import BLUE, GREEN, RED, read_png, replay, verify, window_script

SLOW = f"LD_PRELOAD={shlex.quote(str(PLAIN_BUILD / 'bench/bench_slow_driver.so'))}"
QUICK = ("--runs", "1", "--gpu", "off")


def stripes(path, frames=4, color=RED, columns=4):
    """Frames of 4x4 in green, of which the last has so many columns in that colour."""
    script = window_script()
    script.call("glEnable", "GL_SCISSOR_TEST")
    for frame in range(frames):
        for shade, width in [(GREEN, 4), (color, columns * (frame == frames - 1))]:
            script.call("glScissor", 0, 0, width, 4)
            script.call("glClearColor", *(level / 255 for level in shade), 1.0)
            script.call("glClear", "GL_COLOR_BUFFER_BIT")
        script.swap()
    return script.write(path)


def install_mesa(prefix, trace):
    """A prefix whose files are the system's own."""
    profile = trace.path.with_name("system.trace")
    replay(trace, "--profile", profile)
    library = Path(Trace(profile).info["driver_library"])
    folder = prefix / ("lib/dri" if library.parent.name == "dri" else "lib")
    folder.mkdir(parents=True)
    (folder / library.name).symlink_to(library)
    return folder / library.name


@pytest.fixture
def trace(tmp_path):
    return stripes(tmp_path / "stripes.trace")


@pytest.fixture
def bench(tmp_path):
    def run(*arguments, **options):
        shutil.rmtree(tmp_path / "runs", ignore_errors=True)
        process = execute(TRACEDUMP, "bench", "--keep=runs", "--format=json", *arguments,
                          cwd=tmp_path, env={"XDG_CACHE_HOME": tmp_path}, **options)
        return json.loads(process.stdout)

    return run


def test_a_driver_that_draws_nothing_gets_no_verdict(tmp_path, bench, trace):
    drivers = ("--driver", "a:", "--driver", "blank:GALLIUM_NOOP=1")
    result = bench(trace.path, *drivers, "--threshold=1e9", "--gpu=off", "--strict", status=1)
    pictures = result["pictures"]
    assert result["verdict"] == "inconclusive" and "grossly different" in result["reason"]
    assert (pictures["compared"], pictures["differing"], pictures["pixels_percent"]) == (4, 4, 100)
    assert shlex.split(pictures["command"]) == ["tracedump", "diff", str(trace.path), *drivers]
    assert read_png(tmp_path / f"{pictures['stem']}-base.png")[0][0] == GREEN
    assert read_png(tmp_path / f"{pictures['stem']}-difference.png")[0][0] == RED

    again = execute(TRACEDUMP, "compare", "--format=json", "runs/a/run-01.trace",
                    "runs/blank/run-01.trace", cwd=tmp_path)
    assert json.loads(again.stdout)["pictures"] == {**pictures, "command": None}


def test_rounds_stop_once_the_verdict_is_clear_and_the_runs_give_it_again(tmp_path, bench, trace):
    slow = ("--driver", "a:", "--driver", f"b:{SLOW} SLOW_DRIVER_NS=30000000")
    result = bench(trace.path, *slow, "--gpu=off", "--max-time=100", status=1)
    assert result["verdict"] == "regression" and 5 <= len(result["new"]["runs"]) < 60
    assert result["pictures"]["differing"] == 0
    kept = [sorted(tmp_path.glob(f"runs/{name}/*.trace")) for name in "ab"]
    again = execute(TRACEDUMP, "compare", "--format=json", *kept[0], "--vs", *kept[1], status=1)
    assert json.loads(again.stdout)["interval_percent"] == result["interval_percent"]
    # The other's turns, of 30 ms each, are in no frame of this one.
    assert min(float(row["frame_ms"]) for path in kept[0] for row in Trace(path).frames) < 30


def stacking_orders(process):
    """The top-level X windows from the bottom up, again and again until the process ends."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    root, other = ctypes.c_ulong(x11.XDefaultRootWindow(display)), ctypes.c_ulong()
    windows, count = ctypes.POINTER(ctypes.c_ulong)(), ctypes.c_uint()
    while process.poll() is None:
        x11.XQueryTree(display, root, *map(ctypes.byref, (other, other, windows, count)))
        yield tuple(windows[:count.value])
        time.sleep(0.005)
    x11.XCloseDisplay(display)


def test_each_replayer_has_its_window_on_top_in_its_turn(tmp_path):
    slow = f"{SLOW} SLOW_DRIVER_NS=20000000"
    with subprocess.Popen([TRACEDUMP, "bench", stripes(tmp_path / "a.trace", frames=10).path,
                           "--driver", f"a:{slow}", "--driver", f"b:{slow}", *QUICK],
                          cwd=tmp_path, env=environment()) as process:
        orders = list(stacking_orders(process))
    changes = sum(old != new and set(old) == set(new) for old, new in zip(orders, orders[1:]))
    assert changes >= 5


def test_rounds_stop_when_the_time_is_spent(bench, tmp_path):
    long = stripes(tmp_path / "long.trace", frames=200)
    result = bench(long.path, "--driver", "a:", "--driver", "b:", "--max-time=0.001")
    assert (result["verdict"], len(result["new"]["runs"])) == ("inconclusive", 1)
    assert result["new"]["frames"] < 100 and "--max-time" in result["warnings"][-1]
    assert result["pictures"]["compared"] == 1 and "from frame 1 on" in result["warnings"][-2]


def test_a_prefix_is_a_driver_and_a_mistyped_path_is_a_wrong_one(tmp_path, bench, trace):
    library = install_mesa(tmp_path / "my mesa", trace)
    right, wrong, no_lib = bench(trace.path, *QUICK, "--driver", "a:", "--driver", "b:my mesa",
                                 "--driver", "c:LD_LIBRARY_PATH=/opt/mesa-typo/lib",
                                 "--driver", "d:LD_LIBRARY_PATH='my mesa'")
    assert no_lib["new"]["wrong_driver"] and "no library is in my mesa" in no_lib["warnings"][0]
    assert (right["new"]["driver_library"], right["new"]["wrong_driver"]) == (str(library), False)
    assert right["new"]["driver_build_id"] in execute("readelf", "-n", library).stdout
    assert wrong["new"]["wrong_driver"] and "/opt/mesa-typo/lib" in wrong["warnings"][0]
    assert (right["series"], wrong["series"]) == ("b", "c")
    refusal = execute(TRACEDUMP, "bench", trace.path, "--driver=a:", f"--driver=b:{ROOT}/docs",
                      status=2)
    assert "no Mesa prefix" in refusal.stderr


def test_a_live_run_names_its_driver_library(tmp_path, traced, trace):
    library = install_mesa(tmp_path / "mesa", trace).resolve()
    assert Path(traced("two_passes", "1").info["driver_library"]).resolve() == library


def test_a_folder_is_a_suite_that_outlasts_a_bad_trace(tmp_path, bench):
    (tmp_path / "all").mkdir()
    stripes(tmp_path / "all/one.trace")
    (tmp_path / "all/<two>.trace").write_text("no trace")
    stripes(tmp_path / "one.trace")
    arguments = ("all", "one.trace", *QUICK, "--driver=a:", "--driver=b:", "--history=log.jsonl")
    result = bench(*arguments, status=2)
    assert [(each["name"], "error" in each) for each in result["workloads"]] == [
        ("one", False), ("one-2", False), ("<two>", True)]
    assert result["verdict"] == "inconclusive"
    lines = [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    assert [(line["name"], line["date"], line["change_percent"]) for line in lines] == [
        (each["name"], each["date"], each["change_percent"]) for each in result["workloads"][:2]]


def test_verify_measures_a_difference_and_forgives_within_a_tolerance(tmp_path, trace):
    reference = stripes(tmp_path / "other.trace", color=(255, 0, 8), columns=4)
    replay(reference, "--snapshots", tmp_path / "expected")
    flags = ("--reference", tmp_path / "expected")
    failed = replay(trace, *flags, "--differences", tmp_path / "out", status=1)
    assert "3 differ from the reference in 16 of 16 pixels (100%), by up to 8" in failed.stderr
    assert read_png(tmp_path / "out/000003-replayed.png")[0][0] == RED
    assert verify(trace, *flags, "--tolerance", "8", "--strict") == (4, 0)
    assert verify(trace) == verify(trace, "--strict", status=1) == (0, 0)


def test_a_recording_holds_pictures_to_measure_by(traced):
    recorded = traced("replay_scenes", "three_frames", env={"GLXTRACE_CHECKSUMS": 1})
    assert verify(recorded) == verify(recorded, "--tolerance=3", env=DRIVERS["softpipe"]) == (3, 0)
    blank = replay(recorded, "--verify", env={"GALLIUM_NOOP": 1}, status=1)
    assert re.search(r"worst: frame \d, \d+ of \d+ pixels \([\d.]+%\), by up to 255", blank.stdout)


def test_readbacks_and_frames_that_are_not_kept_whole_are_measured_too(traced):
    recorded = traced("replay_scenes", "large_frames", env={"GLXTRACE_CHECKSUMS": 1})
    blank = {"GALLIUM_NOOP": 1}
    told = replay(recorded, "--verify", "--tolerance=8", env=blank, status=1).stderr
    sizes = re.findall(r"of (\d+( sampled)?) pixels \(([\d.]+)%\), by up to 9 of", told)
    sample = ("2047 sampled", pytest.approx(25, abs=2))
    assert [(pixels, float(percent)) for pixels, _, percent in sizes] == [
        ("1200000", 25), ("2", 100), sample, sample, ("2", 100), sample]
    forgiven = replay(recorded, "--verify", "--tolerance=9", env=blank).stdout
    assert "by a sample of their pixels: 3\nverified 6, differing 0" in forgiven


def test_compare_takes_pictures_from_separate_profiles(tmp_path):
    source = stripes(tmp_path / "long.trace", frames=10, color=BLUE)

    def pictures(*flags):
        for name, noop in [("a", None), ("b", 1)]:
            replay(source, "--profile", f"{name}.trace", *(flag % name for flag in flags),
                   env={"GALLIUM_NOOP": noop}, cwd=tmp_path)
        text = execute(TRACEDUMP, "compare", "--format=json", "a.trace", "b.trace", cwd=tmp_path)
        return [json.loads(text.stdout)["pictures"][key] for key in ("by", "compared", "gross")]

    assert pictures() == ["thumbnail", 1, 1]
    assert pictures("--snapshots=%s-frames") == ["frame", 10, 10]


def recipe(first_line):
    """The block of the manual that starts so."""
    text = (ROOT / "docs/gate.md").read_text()
    return re.search(rf"```\w+\n({re.escape(first_line)}.*?)```", text, re.S)[1]


@pytest.fixture
def shell(tmp_path):
    """Runs a script whose tracedump is brief, and slows a prefix that has a file named slow."""
    wrapper = tmp_path / "bin/tracedump"
    wrapper.parent.mkdir()
    wrapper.write_text(textwrap.dedent(f"""\
        #!/bin/bash
        words=()
        for word; do
            [ -e "${{word#*:}}/slow" ] && word+=" {SLOW} SLOW_DRIVER_NS=50000000"
            words+=("$word")
        done
        [ "$1" = bench ] && words+=(--threshold=300 --gpu=off)
        exec "{BUILD}/tracedump" "${{words[@]}}"
        """))
    wrapper.chmod(0o755)
    variables = {"PATH": f"{wrapper.parent}:{environment()['PATH']}", "XDG_CACHE_HOME": tmp_path,
                 "DISPLAY": None}
    return lambda script, **how: execute("bash", "-ec", script, env=variables, cwd=tmp_path, **how)


def job_commands(text):
    """The literal blocks of a job, as one script."""
    blocks = re.findall(r"^( *)(?:- |- run: |run: )\|\n((?:\1 .*\n)+)", text, re.M)
    return "".join(textwrap.dedent(block) for _, block in blocks)


def test_the_jobs_of_the_manual_work(tmp_path, shell):
    gitlab = job_commands(recipe("# .gitlab-ci.yml"))
    assert gitlab == job_commands(recipe("# .github/workflows"))
    (tmp_path / "traces").mkdir()
    source = stripes(tmp_path / "traces/stripes.trace")
    install_mesa(tmp_path / "mesa-base", Trace(shutil.copy(source.path, tmp_path)))
    shutil.copytree(tmp_path / "mesa-base", tmp_path / "mesa-new", symlinks=True)
    (tmp_path / "mesa-new/slow").touch()
    shell(gitlab, status=1)
    case = ElementTree.parse(tmp_path / "speed.xml").find("testsuite/testcase")
    assert case.get("name") == "stripes: new against base"
    assert case.find("failure").get("message").startswith("regression")
    assert '"name":"stripes"' in (tmp_path / "speed.html").read_text().replace(" ", "")


def test_the_bisect_script_of_the_manual_finds_the_commit(tmp_path, shell):
    source = stripes(tmp_path / "game.trace")
    install_mesa(tmp_path / "good", source)
    (tmp_path / "judge.sh").write_text(recipe("#!/bin/sh"))
    found = shell(textwrap.dedent(f"""\
        git init -q mesa && cd mesa && mkdir build
        echo 'rm -rf this; cp -a good this; [ ! -e mesa/slow ] || touch this/slow' >../install.sh
        printf 'rule copy\\n command = cd ../.. && sh install.sh\\nbuild install: copy\\n' \\
            >build/build.ninja
        for name in first harmless slow last; do
            touch $name && git add $name
            git -c user.name=a -c user.email=a@example.org commit -qm $name
        done
        BAD=HEAD GOOD=HEAD~3
        {recipe("git bisect start").strip()}
        git log -1 --format=%s refs/bisect/bad
        """), timeout=600)
    assert found.stdout.endswith("slow\n")
