"""Compares tracedump state with glretrace -D at a trace's last draw: check_state.py TRACE..."""

import base64
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import TRACEDUMP, Trace, environment, execute
from replaying import read_png

DRAWS = ("glDrawArrays", "glDrawElements", "glDrawRangeElements", "glEnd", "glCallList")
# Each replayer numbers the objects. glretrace picks its own kind of window and context, and cuts
# integers to 32 bits.
OWN_WORDS = ("BINDING", "GL_CURRENT_PROGRAM", "GL_DEBUG", "GL_TEXTURE_BUFFER", "GL_COPY_", "_BITS",
             "GL_CONTEXT_", "GL_DOUBLEBUFFER", "EXTENSIONS", "VERSION", "GL_MAX_ELEMENT_INDEX")
SAME = {"GL_TRUE": 1, "GL_FALSE": 0, "GL_ZERO": 0, "GL_NONE": 0, "GL_ONE": 1}


def flat(value):
    if isinstance(value, list):
        return [number for item in value for number in flat(item)]
    return [SAME.get(value, value) if isinstance(value, str) else value]


def alike(ours, theirs):
    def one(a, b):
        if isinstance(a, (int, float)) and isinstance(b, (int, float)):
            return math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-6) or (a - b) % 2**32 == 0
        return a == b

    return len(flat(ours)) == len(flat(theirs)) and all(map(one, flat(ours), flat(theirs)))


def their_state(trace, folder, name):
    exported = folder / "exported.apitrace"
    execute(TRACEDUMP, "export", "--format", "apitrace", trace.path, "-o", exported)
    listing = execute("apitrace", "dump", f"--grep=^{name}$", exported).stdout
    numbers = [line.split()[0] for line in listing.splitlines() if line[:1].isdigit()]
    uses_egl = trace.dump("calls", "--grep", "eglMakeCurrent").strip()
    output = subprocess.run(["eglretrace" if uses_egl else "glretrace", "-D", numbers[-1],
                             exported], env=environment(), capture_output=True, timeout=300).stdout
    return json.loads(output, strict=False)


def same_picture(ours, theirs, folder):
    """None unless both have a picture of 8-bit colour."""
    data = base64.b64decode(theirs["__data__"])
    if not ours["image"] or not data.startswith(b"\x89PNG") or data[25] not in (2, 6):
        return None
    (folder / "theirs.png").write_bytes(data)
    first, second = ([[pixel[:3] for pixel in row] for row in read_png(Path(path))]
                     for path in (ours["image"], folder / "theirs.png"))
    return first == second


def compare(trace, folder):
    """Returns how many values and pictures were compared, and what differs."""
    rows = [line.split(",") for line in
            trace.dump("calls", "--class", "draw", "--format", "csv").splitlines()]
    draws = [(row[0], name) for row in rows for name in DRAWS if name in row]
    if not draws:
        return 0, 0, []
    call, name = draws[-1]
    ours = trace.json("state", "--call", call, "--images", folder)
    theirs = their_state(trace, folder, name)
    pairs = [(key, value, theirs["parameters"][key]) for key, value in ours["parameters"].items()
             if not isinstance(theirs["parameters"].get(key, {}), dict)
             and not any(word in key for word in OWN_WORDS)]
    pairs += [(key, value, theirs["uniforms"][key])
              for key, value in ours["program"]["uniforms"].items() if key in theirs["uniforms"]]
    images = [(entry, theirs["framebuffer"].get(entry["point"]))
              for entry in ours["attachments"][:1]]
    images += [(entry, image) for entry in ours["textures"]
               for key, image in theirs["textures"].items() if entry["target"] == "GL_TEXTURE_2D"
               and key == f"GL_TEXTURE{entry['unit']}, GL_TEXTURE_2D, level = {entry.get('level')}"]
    verdicts = [(entry["image"], same_picture(entry, image, folder))
                for entry, image in images if image]
    return (len(pairs), sum(verdict is not None for _, verdict in verdicts),
            [pair for pair in pairs if not alike(*pair[1:])]
            + [Path(path).name for path, verdict in verdicts if verdict is False])


def main():
    status = 0
    for path in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            values, pictures, differences = compare(Trace(path), Path(folder))
        print(f"{path}: {values} values, {pictures} pictures, differing: {differences}", flush=True)
        status |= bool(differences)
    return status


if __name__ == "__main__":
    sys.exit(main())
