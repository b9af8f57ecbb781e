"""Builds traces with exact contents and times, under the real schema. Times are nanoseconds.

    script = Script()
    script.call("glDrawArrays", "GL_TRIANGLES", 0, 3, cpu=1000, gpu=5000)
    script.swap()
    trace = script.write(tmp_path / "a.trace")      # a harness.Trace
"""

import struct
import subprocess
from collections import defaultdict, namedtuple
from functools import cache

from harness import PLAIN_BUILD, Trace

TOOL = PLAIN_BUILD / "tests" / "synthesize" / "synthesize"
LOST = -1  # as gpu=: a sample whose result never came

_EVENT, _SWAP, _DRAW, _INCOMPLETE = 1, 2, 4, 8
_NULL, _ADDRESS, _OMITTED = 0, 1, 4
_CODES = dict(i8="b", u8="B", i16="h", u16="H", i32="i", u32="I", i64="q", u64="Q")
_CODES.update(f32="f", f64="d", address="Q")

Omitted = namedtuple("Omitted", "size")  # as a pointer's value: data that was left out
_Signature = namedtuple("_Signature", "id call_class event result params")


@cache
def _schema():
    signatures, enums = {}, {}
    for line in subprocess.check_output([TOOL], text=True).splitlines():
        kind, name, *fields = line.split()
        if kind == "group":
            enums.update((k, int(v, 16)) for k, v in (pair.split("=") for pair in fields[1:]))
        else:
            _, call_class, flags, result, *params = fields
            types = dict(param.split(":")[:2] for param in params)
            signatures[name] = _Signature(
                len(signatures), call_class, "event" in flags, result.split(":")[0], types
            )
    return signatures, enums


def _encode(text):
    return text.encode() if isinstance(text, str) else text


def _scalar(kind, value):
    if isinstance(value, str):
        value = sum(_schema()[1][name.strip()] for name in value.split("|"))
    return struct.pack("<" + _CODES[kind], value or 0)


def _data(kind, value):
    if kind == "texts":
        return b"".join(struct.pack("<I", len(text)) + text for text in map(_encode, value))
    if kind in ("text", "bytes"):
        return _encode(value)
    return b"".join(_scalar(kind, element) for element in value)


class Script:
    """Give the calls in the order in which they end. clocks has each thread's present time."""

    def __init__(self, timed=True):
        self.timed = timed
        self.clocks = defaultdict(int)
        self.next_call = 0
        self._steps = []

    def _step(self, kind, *numbers, data=b""):
        padded = [number % 2**64 for number in numbers] + [0] * (8 - len(numbers))
        self._steps.append(struct.pack("<10Q", ord(kind), len(data), *padded) + data)

    def _put(self, kind, value):
        """Stores a value, and returns the bytes of data that it has."""
        if "/" not in kind:
            self._step("w", data=_scalar(kind, value))
        elif not isinstance(value, (str, bytes, list, tuple)):
            words = struct.pack("<IQ", _ADDRESS, value) if value else struct.pack("<I", _NULL)
            self._step("w", data=words)
        elif isinstance(value, Omitted):
            self._step("w", data=struct.pack("<IQ", _OMITTED, value.size))
            return value.size
        else:
            data = _data(kind.split("/")[1], value)
            self._step("d", data=data)
            return len(data)
        return 0

    def _put_values(self, signature, arguments, ret, incomplete):
        kinds = list(signature.params.values())
        assert len(arguments) <= len(kinds), signature.params
        values = list(zip(kinds, [*arguments] + [None] * len(kinds)))
        size = sum(self._put(*value) for value in values if not value[0].startswith("out/"))
        if not incomplete:
            for kind, value in values:
                if kind.startswith("out/"):
                    self._put(kind, value)
            if signature.result != "void":
                self._put(signature.result, ret)
        return size

    def call(self, name, *arguments, ret=None, cpu=1000, gap=0, thread=0, site=0, own=0,
             gpu=None, gpu_start=-1, context=0, span=False, incomplete=False, event=False,
             surface=0):
        """Adds a call or an event, and returns the call's number.

        An argument that is left out is 0 or NULL. An enum may be given by name, a mask as "A|B",
        and a pointer as its data (a list, text or bytes) or as an address. The call starts after
        gap in the program and own in the tracer. span makes gpu a span that the call ends.
        """
        signature = _schema()[0][name]
        size = self._put_values(signature, arguments, ret, incomplete)
        event = event or signature.event
        flags = _EVENT if event else {"swap": _SWAP, "draw": _DRAW}.get(signature.call_class, 0)
        flags |= _INCOMPLETE * incomplete
        uploaded = size if signature.call_class == "upload" else 0
        if own:
            self._step("o", thread, own)
        start = self.clocks[thread] + gap + own
        self.clocks[thread] = start + (0 if event or incomplete else cpu)
        cpu = -1 if incomplete else cpu
        self._step("r", signature.id, flags, thread, site, start, cpu, uploaded, surface)
        number = self.next_call
        self.next_call += not event
        if gpu is not None:
            self._step("g", number, gpu, gpu_start, context, span)
        return number

    def swap(self, surface=1, **options):
        return self.call("glXSwapBuffers", 0x1000, surface, surface=surface, **options)

    def push(self, label, **options):
        source = "GL_DEBUG_SOURCE_APPLICATION"
        return self.call("glPushDebugGroup", source, 0, -1, label, **options)

    def pop(self, **options):
        return self.call("glPopDebugGroup", **options)

    def note(self, key, value):
        self._step("n", data=_encode(key) + b"\0" + _encode(value))

    def usage(self, frame, *, running=0, kernel=0, preempted=0, faults=0, major=0, thread=0):
        self._step("u", frame, thread, running, kernel, preempted, faults, major)

    def sample(self, state, time, span, thread=0):
        """A look at the thread, without a stack."""
        states = ["running", "lock", "sleep", "io", "paging"]
        self._step("k", time, span, thread, states.index(state))

    def skip_to(self, call, frame, start):
        """Leaves a gap, as a paused recording does."""
        self._step("s", call, frame, start)
        self.next_call = call
        self.clocks = defaultdict(lambda: start)

    def write(self, path):
        timing = "timed" if self.timed else "untimed"
        subprocess.run([TOOL, path, timing], input=b"".join(self._steps), check=True)
        return Trace(path)
