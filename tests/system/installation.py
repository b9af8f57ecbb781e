"""Uses an installation as its user would."""

import json

from harness import PROGRAMS, execute


def check_installation(prefix, folder):
    """Records, replays and reports in the folder, with the tools under the prefix alone."""
    tracedump = prefix / "bin" / "tracedump"

    def run(*arguments):
        return execute(tracedump, *arguments, cwd=folder).stdout

    preloaded = run("record", "-o", "none.trace", "--", "sh", "-c", "cat /proc/$$/maps")
    assert f"{prefix}/lib" in next(row for row in preloaded.splitlines() if "glxtrace.so" in row)

    run("record", "-o", "a.trace", "--checksums", "--", PROGRAMS / "clear_frames")
    frames = json.loads(run("info", "a.trace", "--format", "json"))["frames"]
    assert frames > 0
    assert f"verified {frames}, differing 0" in run("replay", "a.trace", "--verify", "--headless")
    run("report", "a.trace", "-o", "a.html")
    assert "FrameChart" in (folder / "a.html").read_text()

    for page in ("tracedump.1", "tracedump-top.1", "tracereplay.1"):
        assert list(prefix.glob(f"share/man/man1/{page}*"))
    assert (prefix / "share/bash-completion/completions/tracedump").is_file()
