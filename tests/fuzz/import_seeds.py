"""Writes the importer's seeds into the folder given: every kind of value and of container."""

import gzip
import sys
from pathlib import Path

import apitrace_file as at


def every_shape(version):
    file = at.ApitraceFile(version)
    one = at.Enum("GL_ONE", 1)
    visual = [at.Struct("XVisualInfo", {"visual": at.Pointer(8), "depth": 24})]
    waiting = file.enter("glGenTextures", thread=1, backtrace="main", n=1, textures=...)
    file.call("glXChooseVisual", list=[one, -1], result=visual)
    file.call("glXMakeCurrent", dpy=None, drawable=2, ctx=at.Pointer(3), result=True)
    file.call("glGetString", name=at.Enum("GL_VENDOR", 0x1F00), result="vendor")
    file.call("glClear", mask=at.Bitmask((("BIT", 1),), 1))
    file.call("glTranslated", x=at.Double(1.0), y=2.0, z=at.Both("one", 1))
    file.call("glColor3ubv", v=[1, 2, 3])
    file.call("glShaderSource", s=1, n=2, string=["a", "b"], l=None)
    file.call("glBindBuffer", target=0x8892, buffer=1)
    file.call("glPushClientAttrib", mask=2)
    file.call("glClientActiveTexture", texture=0x84C1)
    file.call("glTexCoordPointer", n=2, t=one, stride=0, p=bytes(600))
    file.call("glPopClientAttrib")
    file.call("glDeleteBuffers", n=1, buffers=[1])
    file.call("glMultiDrawElements", n=[1.0], indices=[b"ab", at.Pointer(4)])
    file.call("memcpy", dest=at.Pointer(16), src=b"data", n=4)
    file.leave(waiting, outputs={1: [5]})
    for value in (one, None, [visual], at.Wide("w")):
        file.call("wglUnknown", value=value, flag=False, blob=b"x", list=[0.5], result=one)
    file.call("long", **{name: 1 for name in "abcdefghijklmno"})
    file.call("glXSwapBuffers", dpy=None, drawable=2)
    return file.stream


folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for version in range(1, 7):
    stream = every_shape(version)
    # The fuzzer writes a trace only for sizes that are multiples of four.
    (folder / f"version_{version}").write_bytes(stream[: len(stream) // 4 * 4])
for compress in (at.snappy, gzip.compress, at.brotli, at.zstd):
    (folder / compress.__name__).write_bytes(compress(every_shape(6)))
