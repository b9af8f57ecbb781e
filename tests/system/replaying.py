"""Runs tracereplay, and reads what it writes."""

import re
import struct
import zlib

from harness import TRACEREPLAY, execute
from synthetic import Script

CHECKSUMS = {"GLXTRACE_CHECKSUMS": 1}
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
DISPLAY, WINDOW = 0x1000, 1


def replay(trace, *options, **how):
    return execute(TRACEREPLAY, trace.path, *options, **how)


def verify(trace, *options, **how):
    """Returns how many results were compared, and how many of them differ."""
    last_line = replay(trace, "--verify", *options, **how).stdout.splitlines()[-1]
    return tuple(map(int, re.fullmatch(r"verified (\d+), differing (\d+)", last_line).groups()))


def _predict(kind, left, above, corner):
    nearest = min((left, above, corner), key=lambda value: abs(left + above - corner - value))
    return [0, left, above, (left + above) // 2, nearest][kind]


def read_png(path):
    """The rows of an 8-bit file from the top, as lists of (red, green, blue) and any alpha."""
    data, at, stream = path.read_bytes(), 8, b""
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        stream += data[at + 8:at + 8 + size] * (kind == b"IDAT")
        at += size + 12
    width, height, depth, color = struct.unpack_from(">IIBB", data, 16)
    assert depth == 8
    step = {2: 3, 6: 4}[color]
    raw, rows, above = iter(zlib.decompress(stream)), [], [0] * (step * width + step)
    for _ in range(height):
        kind, row = next(raw), [0] * step
        for x in range(step * width):
            row.append((next(raw) + _predict(kind, row[x], above[x + step], above[x])) % 256)
        rows.append(list(zip(*(row[step + i::step] for i in range(step)))))
        above = row
    return rows


def snapshots(trace, *options, **how):
    """Each frame's rows, by the name of its file."""
    folder = trace.path.parent / f"snapshots{len(list(trace.path.parent.iterdir()))}"
    replay(trace, "--snapshots", folder, *options, **how)
    return {path.name: read_png(path) for path in sorted(folder.iterdir())}


def make_current(script, context, share=0, attributes=(0,)):
    script.call("glXCreateContextAttribsARB", DISPLAY, 1, share, 1, list(attributes), ret=context)
    script.call("glXMakeCurrent", DISPLAY, WINDOW, context, ret=1)


def window_script(**options):
    """A script that has a context current on a window of 4x4."""
    script = Script()
    script.call("@drawable", WINDOW, 4, 4)
    make_current(script, 0xC0, **options)
    return script


def colors(script, tmp_path, **how):
    """The one colour that each frame of the script has."""
    frames = snapshots(script.write(tmp_path / "script.trace"), **how).values()
    found = [{pixel for row in rows for pixel in row} for rows in frames]
    assert all(len(pixels) == 1 for pixels in found), found
    return [pixels.pop() for pixels in found]
