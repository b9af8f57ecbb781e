"""A reader written from docs/format.md, with zlib alone: it keeps that page true."""

import struct
import zlib
from collections import namedtuple

Chunk = namedtuple("Chunk", "type first end facts body")
Record = namedtuple("Record", "no frame thread name flags words bulk")
EVENT, SWAP, BULK = 1, 2, 16


def unfold(value):
    return (value >> 1) ^ -(value & 1)


class Column:
    def __init__(self, data):
        self.data, self.at = data, 0

    def byte(self):
        self.at += 1
        return self.data[self.at - 1]

    def varint(self, shift=0):
        byte = self.byte()
        return (byte & 127) << shift | (self.varint(shift + 7) if byte > 127 else 0)

    def difference(self, previous):
        return previous + unfold(self.varint())


def columns(body, count):
    whole = Column(body)
    result = []
    for size in [whole.varint() for _ in range(count)]:
        result.append(Column(body[whole.at:whole.at + size]))
        whole.at += size
    return result


def chunks(path, magic):
    data = path.read_bytes()
    assert data[:12] == magic + struct.pack("<I", 2)
    assert zlib.crc32(data[:44]) == struct.unpack_from("<I", data, 44)[0]
    at = 48
    while at < len(data):
        kind, stored, size, crc, first, end, facts, header_crc = struct.unpack_from(
            "<4sIIIQQ28sI", data, at)
        stream = data[at + 64:at + 64 + stored]
        body = zlib.decompress(stream)
        assert (zlib.crc32(data[at:at + 60]), zlib.crc32(stream), len(body)) == (
            header_crc, crc, size)
        yield Chunk(kind.decode(), first, end, facts, body)
        at += 64 + stored


def unfilter(chunk):
    row, distance = struct.unpack_from("<II", chunk.facts)
    if not row:
        return chunk.body
    data, at = bytearray(len(chunk.body)), 0
    for column in range(row):
        count = len(data[column::row])
        data[column::row] = chunk.body[at:at + count]
        at += count
    for i in range(distance, len(data)):
        data[i] = (data[i] + data[i - distance]) & 255
    return bytes(data)


def extent_list(column, ends, store):
    count, prefixed = divmod(column.varint(), 2)
    data = b""
    if prefixed:
        address, size = column.varint(), column.varint()
        data = extent_list(Column(store[address:address + size]), [0, 0], store)
    for _ in range(count):
        size, k = divmod(column.varint(), 2)
        address = column.difference(ends[k])
        ends[k] = address + size
        data += store[address:ends[k]]
    return data


def changed_words(words, masks, planes):
    mask = sum(masks.byte() << shift for shift in range(0, len(words), 8))
    return [(word + unfold(int.from_bytes(bytes(p.byte() for p in planes), "little"))) % 2**32
            if mask >> i & 1 else word for i, word in enumerate(words)]


def chunk_records(chunk, names, store):
    operations, places, distances, heads, masks, *planes, extents = columns(chunk.body, 10)
    no, frame = chunk.first, struct.unpack_from("<Q", chunk.facts)[0]
    threads, site, ends = [], 0, [0, 0]
    for operation in operations.data:
        if operation & 8:
            place = places.byte()
            if place == len(threads):
                threads.append((places.varint(), [], [0, 0]))
            number, history, recent = threads[place]
        if operation & 3 == 3:
            signature, flags, words = heads.varint(), heads.varint(), [0] * heads.varint()
            site = heads.difference(site)
        else:
            if operation & 3:
                recent[:] = recent[1] if operation & 3 == 1 else distances.varint(), recent[0]
            signature, flags, words = history[-recent[0]]
        if operation & 4:
            words = changed_words(words, masks, planes)
        history.append((signature, flags, words))
        bulk = extent_list(extents, ends, store) if flags & BULK else None
        yield Record(no, frame, number, names[signature], flags, words, bulk)
        no += not flags & EVENT
        frame += bool(flags & SWAP)


def records(path):
    store = b""
    for chunk in chunks(path, b"GLXTRACE"):
        if chunk.type == "SCHM":
            names = []
            for word, first, *_ in map(str.split, chunk.body.decode().splitlines()):
                if word in ("call", "skip"):
                    names += [first] if word == "call" else [None] * int(first)
        elif chunk.type == "BULK":
            store += unfilter(chunk)
        elif chunk.type == "CALL":
            yield from chunk_records(chunk, names, store)


def times(path, threads):
    """Start, CPU time and GPU time by call number, and the frame rows. threads is by number too."""
    starts, cpu, gpu, frames = {}, {}, {}, []
    for chunk in chunks(path, b"GLXTIMES"):
        fact, _, inner_cost = struct.unpack_from("<III", chunk.facts)
        if chunk.type == "CPUT":
            codes, gaps, durations, _, _ = columns(chunk.body, 5)
            ends = {}
            for no, code in enumerate(codes.data, chunk.first):
                gap, duration = divmod(code, 16)
                starts[no] = ends.get(threads[no], 0) + fact * (
                    gap + (gaps.varint() if gap == 15 else 0))
                cpu[no] = fact * (duration + (durations.varint() if duration == 15 else 0))
                ends[threads[no]] = starts[no] + cpu[no]
                inner = min(inner_cost, max(0, cpu[no] - 1))
                starts[no] += inner
                cpu[no] -= inner
        elif chunk.type == "GPUT":
            numbers, tags, durations, _, _ = columns(chunk.body, 5)
            no = chunk.first
            for tag in tags.data:
                no += numbers.varint()
                duration = durations.varint() if tag & 2 else None
                gpu[no] = None if tag & 1 else duration
        elif chunk.type == "FRAM":
            fields, row = columns(chunk.body, 14), [0] * 14
            for _ in range(fact):
                row = [field.difference(last) for field, last in zip(fields, row)]
                frames.append(row)
    return starts, cpu, gpu, frames
