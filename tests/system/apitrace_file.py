"""Writes apitrace files of any version, and lists a file's calls with apitrace itself."""

import ctypes
import re
import struct
from collections import namedtuple

from harness import TRACEDUMP, Trace, execute

Enum = namedtuple("Enum", "name value")
Bitmask = namedtuple("Bitmask", "names value")
Pointer = namedtuple("Pointer", "address")
Struct = namedtuple("Struct", "name fields")
Double = namedtuple("Double", "value")
Wide = namedtuple("Wide", "text")
Both = namedtuple("Both", "human machine")
Raw = namedtuple("Raw", "encoding")


def uint(value):
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    return bytes(encoded + bytes([value]))


def string(text):
    data = text.encode() if isinstance(text, str) else text
    return uint(len(data)) + data


class ApitraceFile:
    def __init__(self, version=6, program="/usr/bin/game"):
        self.version = version
        self.ids = {}
        self.calls = 0
        self.stream = uint(version)
        if version >= 6:
            self.stream += uint(version) + string("process.name") + string(program) + string("")

    def _signature(self, key, declaration):
        is_new = key not in self.ids
        return uint(self.ids.setdefault(key, len(self.ids))) + (declaration if is_new else b"")

    def _enum(self, enum):
        member = string(enum.name) + self._value(enum.value)
        if self.version < 3:
            return self._signature(enum, member)
        return self._signature(enum, uint(1) + member) + self._value(enum.value)

    def _values(self, values):
        return b"".join(map(self._value, values))

    def _value(self, value):
        match value:
            case None:
                return b"\x00"
            case bool():
                return b"\x02" if value else b"\x01"
            case int():
                return (b"\x03" if value < 0 else b"\x04") + uint(abs(value))
            case float():
                return b"\x05" + struct.pack("<f", value)
            case Double(number):
                return b"\x06" + struct.pack("<d", number)
            case str():
                return b"\x07" + string(value)
            case bytes():
                return b"\x08" + string(value)
            case Enum():
                return b"\x09" + self._enum(value)
            case Bitmask(names, bits):
                flags = b"".join(string(name) + uint(bit) for name, bit in names)
                return b"\x0a" + self._signature(names, uint(len(names)) + flags) + uint(bits)
            case list():
                return b"\x0b" + uint(len(value)) + self._values(value)
            case Struct(name, fields):
                declaration = string(name) + uint(len(fields)) + b"".join(map(string, fields))
                return b"\x0c" + self._signature(name, declaration) + self._values(fields.values())
            case Pointer(address):
                return b"\x0d" + uint(address)
            case Both():
                return b"\x0e" + self._values(value)
            case Wide(text):
                return b"\x0f" + uint(len(text)) + b"".join(uint(ord(c)) for c in text)
            case Raw(encoding):
                return encoding

    def _arguments(self, places):
        return b"".join(b"\x01" + uint(place) + self._value(value) for place, value in places)

    def enter(self, function, /, thread=0, backtrace=None, **arguments):
        """An argument that is ... is an output. Returns the call's number."""
        self.stream += b"\x00" + (uint(thread) if self.version >= 4 else b"")
        names = uint(len(arguments)) + b"".join(map(string, arguments))
        self.stream += self._signature(function, string(function) + names)
        if self.version < 4 and thread:
            self.stream += b"\x03" + uint(thread)
        if backtrace:
            frame = b"\x02" + string(backtrace) + b"\x04" + uint(12) + b"\x00"
            self.stream += b"\x04" + uint(1) + self._signature(backtrace, frame)
        inputs = [pair for pair in enumerate(arguments.values()) if pair[1] is not ...]
        self.stream += self._arguments(inputs) + b"\x00"
        self.calls += 1
        return self.calls - 1

    def leave(self, number, result=..., outputs=None):
        self.stream += b"\x01" + uint(number) + self._arguments((outputs or {}).items())
        self.stream += (b"" if result is ... else b"\x02" + self._value(result)) + b"\x00"

    def call(self, function, /, result=..., outputs=None, **arguments):
        self.leave(self.enter(function, **arguments), result, outputs)

    def write(self, path, compress=None):
        path.write_bytes((compress or snappy)(self.stream))
        return path


def _compress(library, function, data, *, before=(), size_first=False):
    packed = ctypes.create_string_buffer(2 * len(data) + 1024)
    size = ctypes.c_size_t(len(packed))
    source = (data, ctypes.c_size_t(len(data)))
    target = (packed, ctypes.byref(size))
    order = -1 if size_first else 1
    getattr(ctypes.CDLL(library), function)(*before, *source[::order], *target[::order])
    return packed.raw[: size.value]


def snappy(stream, chunk_size=1 << 20):
    chunks = (
        _compress("libsnappy.so.1", "snappy_compress", stream[start:][:chunk_size])
        for start in range(0, len(stream), chunk_size)
    )
    return b"at" + b"".join(struct.pack("<I", len(chunk)) + chunk for chunk in chunks)


def brotli(stream):
    quality_window_mode = (5, 22, 0)
    return _compress(
        "libbrotlienc.so.1",
        "BrotliEncoderCompress",
        stream,
        before=quality_window_mode,
        size_first=True,
    )


def _zstd_frame(data):
    packed = ctypes.create_string_buffer(2 * len(data) + 1024)
    size = ctypes.CDLL("libzstd.so.1").ZSTD_compress(
        packed, ctypes.c_size_t(len(packed)), data, ctypes.c_size_t(len(data)), 3
    )
    return packed.raw[:size]


def zstd(stream, frame_size=2000):
    """As apitrace writes it: many frames, then a skippable one that indexes them."""
    starts = range(0, len(stream), frame_size)
    frames = b"".join(_zstd_frame(stream[start:][:frame_size]) for start in starts)
    return frames + struct.pack("<II", 0x184D2A5E, 9) + bytes(9)


def imported(path, status=0):
    output = path.with_suffix(".imported")
    return Trace(output, execute(TRACEDUMP, "import", path, "-o", output, status=status))


def listed_by_apitrace(path):
    """Each call's number and name."""
    listing = execute("apitrace", "dump", "-v", "--multiline=no", "--color=never", path).stdout
    return [(int(no), name) for no, name in re.findall(r"^(\d+) ([\w:]+)\(", listing, re.M)]
