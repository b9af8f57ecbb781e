"""The HTML report, as headless Chromium shows it."""

import pytest
from browser import Browser
from harness import TRACEDUMP, execute
from runs import MS, draw, side, start
from synthetic import Script

LABEL = '</script><img src=x onerror="document.title=1"><!--'
SPIKE = 30


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    browser = Browser(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def report(tmp_path, chromium):
    """report(*arguments) opens that report. It must raise no error and load nothing else."""
    path = tmp_path / "report.html"

    def show(*arguments):
        execute(TRACEDUMP, "report", *arguments, "-o", path)
        chromium.open(path)
        return chromium

    yield show
    assert (chromium.errors, chromium.requests) == ([], [path.as_uri()])


@pytest.fixture
def game(tmp_path):
    """40 frames of 10 ms, of which one also compiles a shader for 50 ms."""
    script = start(program=LABEL, warning="a function went unrecorded")
    for frame in range(40):
        if frame == SPIKE:
            script.call("glCompileShader", 7, cpu=50 * MS)
        draw(script, "shadow", 2 * MS, gpu=MS)
        draw(script, LABEL, 6 * MS, gpu=5 * MS)
        script.swap(gap=MS, cpu=MS)
    return script.write(tmp_path / "game.trace").path


def part_of_chart(page, frame, frames):
    """Where a frame lies, as a part of the chart's width: the axis takes 66 pixels, the edge 5."""
    width = page.box("#chart")["width"]
    return (66 + (width - 71) * (frame + 0.5) / frames) / width


def test_the_page_leads_with_the_figures_and_the_worst_hitch(report, game):
    page = report(game)
    assert page.text("#driver") == "OldPipe · 4.5"
    assert "a function went unrecorded" in page.texts("#warnings li")
    assert page.texts(".tile b")[:5] == ["88.9 fps", "10.0 ms", "60.0 ms", "1", "6.00 ms"]
    assert page.text("#frame-title") == f"Frame {SPIKE}: 60.0 ms"
    assert "shader compile" in page.text("#frame-cause")
    assert "glCompileShader" in page.texts("#heaviest tbody tr")[0]
    assert page.text("#title") == LABEL and LABEL in page.texts("#tree b")
    assert page.evaluate("document.images.length") == 0


def test_clicks_choose_frames_and_a_drag_zooms(report, game):
    page = report(game)
    page.click("#chart", part_of_chart(page, 12, 40))
    assert page.text("#frame-title") == "Frame 12: 10.0 ms" and not page.texts("#frame-cause")
    assert page.texts("#frame-parts span") == [
        "GL calls 8.00 ms",
        "Swap 1.00 ms",
        "Tracer 0 ns",
        "Program 1.00 ms",
    ]
    assert page.texts("#timeline .track > span") == ["", "Passes", "CPU, thread 0", "GPU"]
    assert page.texts("#timeline .track:nth-child(4) .slice") == [
        "glDrawArrays · 1.00 ms",
        "glDrawArrays · 5.00 ms",
    ]
    assert page.texts("#heaviest tbody td")[0] == str(12 * 7 + 4)
    page.click("#next-frame")
    assert page.text("#frame-title").startswith("Frame 13:")
    page.click("#hitches tbody tr")
    assert page.text("#frame-title").startswith(f"Frame {SPIKE}:")

    page.drag("#chart", part_of_chart(page, 2, 40), part_of_chart(page, 8, 40))
    assert page.text("#frame-title").startswith(f"Frame {SPIKE}:")
    page.click("#chart", part_of_chart(page, 20, 40))
    assert page.text("#frame-title").startswith("Frame 5:")
    page.click("#unzoom")
    page.click("#chart", part_of_chart(page, 20, 40))
    assert page.text("#frame-title").startswith("Frame 20:")


def test_tables_sort_the_tree_opens_and_the_theme_turns(report, game):
    page = report(game)
    names = "#top-table tbody td:first-child"
    assert page.texts(names)[:3] == ["glDrawArrays", "glCompileShader", "glXSwapBuffers"]
    page.click("#top-table th:nth-child(7)")
    assert page.texts(names)[0] == "glCompileShader"
    page.click("#top-tabs button:nth-child(3)")
    assert page.texts(names)[:2] == [f"{name}\n(fixed function)" for name in (LABEL, "shadow")]

    assert "glDrawArrays" not in page.text("#tree")
    page.click("#tree tbody tr:nth-child(2)")
    assert "glDrawArrays" in page.texts("#tree tbody tr")[2]

    background = "getComputedStyle(document.body).backgroundColor"
    before = page.evaluate(background)
    page.click("#theme")
    assert page.evaluate(background) != before


def test_gpu_shares_count_the_time_that_no_row_holds(tmp_path, report):
    script = start()
    draw(script, "loading", MS, gpu=2 * MS)
    script.swap()
    script.note("gpu_mode", "frame")
    draw(script, "playing", MS)
    script.swap(gap=8 * MS, gpu=6 * MS, span=True)
    trace = script.write(tmp_path / "mixed.trace")
    assert "75.0% of the GPU time" in trace.json("top")["warnings"][-1]
    page = report(trace.path)
    assert page.texts("#top-table tbody tr:first-child td")[-2] == "25.0%"
    assert "75.0% of the GPU time" in page.text("#top-note")
    assert "taken by call and by frame" in page.text("#findings")


def test_a_pass_is_given_with_its_target_and_a_crowded_machine_is_named(tmp_path, report):
    script = start()
    script.call("glBindRenderbuffer", "GL_RENDERBUFFER", 2)
    script.call("glRenderbufferStorage", "GL_RENDERBUFFER", "GL_RGBA8", 400, 300)
    script.call("glBindFramebuffer", "GL_FRAMEBUFFER", 29)
    script.call("glFramebufferRenderbuffer", "GL_FRAMEBUFFER", "GL_COLOR_ATTACHMENT0",
                "GL_RENDERBUFFER", 2)
    for frame in range(20):
        script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, cpu=MS, gpu=9 * MS)
        script.swap(cpu=9 * MS)
        script.usage(frame, running=MS, preempted=3 * MS)
    page = report(script.write(tmp_path / "a.trace").path)
    for part in ("#findings", "#heaviest", "#tree"):
        assert "framebuffer 29 400x300 RGBA8" in page.text(part)
    assert "waited for a core for 30.0%" in page.text("#findings")


def test_a_burst_is_one_of_the_worst_stutters(tmp_path, report):
    script = start()
    for frame in range(120):
        script.swap(gap=(50 if 40 <= frame < 46 else 30 if frame == 90 else 10) * MS, cpu=0)
    page = report(script.write(tmp_path / "a.trace").path)
    assert page.texts("#findings a") == ["Frames 40 to 45", "Frame 90"]
    assert "took 300 ms, typically 10.0 ms each. In frame 4" in page.text("#findings")
    assert page.text("#hitches").count("A burst of 6 frames, 40 to 45.") == 1


def test_the_costliest_of_too_many_passes_leads_the_tree(tmp_path, report):
    script = start()
    for number in range(3000):
        draw(script, f"object {number}", 1000 + number)
    script.swap()
    assert report(script.write(tmp_path / "a.trace").path).texts("#tree b")[1] == "object 2999"


def test_a_comparison_leads_with_the_verdict(tmp_path, report):
    new = side(tmp_path, "new", lighting=6.5, renderer="NewPipe")
    page = report(*side(tmp_path, "base"), "--vs", *new)
    assert page.text("#verdict b") == "Regression" and "+25.0%" in page.text("#verdict")
    assert "OldPipe" in page.text("#sides") and "NewPipe" in page.text("#sides")
    kind, name = page.texts("#culprits tbody td")[:2]
    assert kind == "pass" and name.splitlines() == ["lighting", "(fixed function)"]
    assert page.texts("#overlay .key span") == ["base", "new"]
    assert len(page.texts("#runs .dot")) == 10


def test_a_frame_of_one_window_holds_all_that_ran_meanwhile(tmp_path, report):
    script = start()
    for _ in range(5):
        for surface in (1, 2):
            draw(script, f"window {surface}", surface * MS)
            script.swap(surface=surface, cpu=MS)
    page = report("--frames", "2-", script.write(tmp_path / "two.trace").path)
    assert page.texts("#surfaces tbody td:first-child") == ["0x1", "0x2"]
    page.evaluate("surface.selectedIndex = 2; surface.dispatchEvent(new Event('change'))")
    page.click("#chart", part_of_chart(page, 2.2, 8))
    assert page.text("#frame-title") == "Frame 5: 5.00 ms"
    passes = page.texts("#timeline .track:nth-child(2) .slice")
    assert passes == ["window 1 · 1.00 ms", "window 2 · 2.00 ms"]


def test_an_hour_fits_and_keeps_a_lone_spike(tmp_path, report):
    frames, spike = 250_000, 123_457
    script = start(mode="frames")
    for frame in range(frames):
        jitter = frame * 7919 % 1000 * 1000
        script.swap(gap=(40 if frame == spike else 10) * MS + jitter, cpu=2 * MS - jitter)
    page = report(script.write(tmp_path / "hour.trace").path)
    assert (tmp_path / "report.html").stat().st_size < 10_000_000
    assert "250,000 frames" in page.text("#headline")
    page.click("#chart", 0.9)
    assert page.text("#frame-title").endswith(": 12.0 ms")
    page.click("#next-frame")
    assert "tracedump report --frames" in page.text("#frame-note") and not page.texts(".slice")
    page.click("#frame-note button")
    assert page.texts("#heaviest tbody td")[1] == "glXSwapBuffers"
    page.click("#chart", part_of_chart(page, spike, frames))
    assert page.text("#frame-title") == f"Frame {spike}: 42.0 ms"


@pytest.mark.parametrize("timed, wall", [(True, "3.00 ms"), (False, "–")])
def test_a_trace_without_timed_frames_still_has_its_tables(tmp_path, report, timed, wall):
    script = Script(timed=timed)
    draw(script, "sum", 3 * MS)
    page = report(script.write(tmp_path / "compute.trace").path)
    assert page.texts(".tile b")[:2] == [wall, "3"] and not page.texts("#chart")
    assert "glDrawArrays" in page.text("#top-table")


def test_a_label_cannot_reverse_the_text_after_it(report, tmp_path):
    script = Script()
    script.note("program", "a\u202eb\n\\n<")
    script.swap()
    assert report(script.write(tmp_path / "a.trace").path).text("#title") == r"a\u202eb\n\n<"
