"""Whole tasks on the report, with pointer and keys mixed, in a small window of each browser."""

import time

import pytest
from browser import Browser
from firefox import Firefox
from harness import TRACEDUMP, execute
from page import PATIENCE_SECONDS
from runs import MS, draw, start
from test_report import part_of_chart

FRAMES, SPIKE = 200, 130


@pytest.fixture(scope="module", params=[Browser, Firefox])
def browser(request, tmp_path_factory):
    started = request.param(tmp_path_factory.mktemp("profile"))
    started.resize(800, 700)
    yield started
    started.close()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """Frames of 10 ms, one with a compile of 50 ms. The cheap pass comes first."""
    script = start()
    for frame in range(FRAMES):
        if frame == SPIKE:
            script.call("glCompileShader", 7, cpu=50 * MS)
        draw(script, "shadow", 2 * MS, gpu=MS)
        draw(script, "lighting", 6 * MS, gpu=5 * MS)
        script.swap(gap=MS, cpu=MS)
    return script.write(tmp_path_factory.mktemp("game") / "game.trace").path


@pytest.fixture
def report(browser, game, tmp_path):
    def show(*options, fragment="", trace=game):
        execute(TRACEDUMP, "report", trace, *options, "-o", tmp_path / "report.html")
        browser.open(tmp_path / "report.html", fragment)
        return browser

    return show


def chosen(page):
    return int(page.text("#frame-title").split()[1].rstrip(":"))


def address(page):
    return page.evaluate("location.hash")


def test_zoom_click_step_and_send_the_link(report):
    page = report()
    page.drag("#chart", part_of_chart(page, 20, FRAMES), part_of_chart(page, 29, FRAMES))
    page.click("#chart", part_of_chart(page, 4, 10))
    assert chosen(page) == 24 and page.in_view("#frame-title")
    assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    page.press("ArrowRight", "ArrowRight", "x")
    assert address(page) == "#frame=26&zoom=20-29"
    page.press(*["ArrowRight"] * 5)
    assert address(page) == "#frame=31&zoom=22-31"

    page = report(fragment=address(page))
    assert chosen(page) == 31 and page.in_view("#frame-title")
    page.press("ArrowLeft")
    assert address(page) == "#frame=30&zoom=22-31"
    page.press(*"+++++")
    page.drag("#chart", 0.4, 0.5)
    assert address(page) == "#frame=30&zoom=30-30"
    page.click("#unzoom")
    page.press("End")
    assert address(page) == f"#frame={FRAMES - 1}"


def test_a_click_beside_a_hitch_takes_the_bar_under_it(report):
    page = report()
    for frame in (SPIKE - 1, SPIKE, SPIKE + 1):
        page.click("#chart", part_of_chart(page, frame, FRAMES), height=0.8)
        assert chosen(page) == frame


def test_the_findings_come_first_and_lead_to_the_frame(report):
    page = report(fragment="#frame=3")
    findings = page.text("#findings")
    assert f"Frame {SPIKE} took 60.0 ms" in findings and "pass the checks" in findings
    assert page.box("#findings")["top"] < page.box("#headline")["top"]
    page.click("#findings a")
    # The browser tells the page of its new address a little later.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while chosen(page) == 3 and time.monotonic() < deadline:
        time.sleep(0.01)
    assert chosen(page) == SPIKE and page.in_view("#frame-cause")


def test_the_theme_outlives_a_reload(report):
    page = report()
    background = "getComputedStyle(document.body).backgroundColor"
    before = page.evaluate(background)
    page.click("#theme")
    page.reload()
    assert page.evaluate(background) != before


def test_nothing_overflows_and_the_tree_is_by_cost(report):
    page = report()
    wider = "[document.body, ...document.querySelectorAll('.scroll')]"
    assert page.evaluate(f"{wider}.filter(e => e.scrollWidth > e.clientWidth).map(e => e.id)") == []
    assert page.texts("#tree b")[1:3] == ["lighting", "shadow"]


def test_a_filter_is_named_and_changes_only_the_tables(report):
    whole = report().texts("#headline, #findings")
    page = report("--min-ms", "20")
    assert page.texts("#headline, #findings") == whole
    assert "filtered by --min-ms 20" in page.text("#selection")
    assert page.texts("#top-table tbody td:first-child") == ["glCompileShader"]
    assert "--frames 5-9,100-" in report("--frames", "5-9,100-").text("#selection")


def test_frames_past_the_end_are_refused(game, tmp_path):
    result = execute(TRACEDUMP, "report", game, "--frames", 9000, "-o", tmp_path / "a", status=2)
    assert f"has {FRAMES} frames" in result.stderr and not (tmp_path / "a").exists()


def test_a_frame_shows_its_target_after_each_draw(report, traced):
    trace = traced("known_state", "core")
    first, second = (call["no"] for call in trace.named("glDrawArrays"))
    page = report("--frame", 0, trace=trace.path)

    def colours(call):
        """The colours at the target's top and bottom."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while page.evaluate("byId('step-picture').dataset.call") != str(call):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return page.evaluate("""[0, 31].map(y => {
            const pen = new OffscreenCanvas(1, 1).getContext('2d');
            pen.drawImage(byId('step-picture'), 0, -y);
            return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        })""")

    page.click("#step-list tbody tr:nth-child(4)")
    assert colours(second) == [[255, 0, 255], [191, 0, 191]]
    assert "keep\t1\t0.75" in page.texts("#step-changes tr")
    assert "512 pixels changed" in page.text("#step-target")
    page.press("ArrowUp")
    assert colours(first) == [[255, 0, 255], [0, 0, 0]]
    assert "program halves" in page.text("#step-title")
    assert "bricks" in page.texts("#step-textures figure")[0]
    assert len(page.texts("#step-textures canvas")) == 6
