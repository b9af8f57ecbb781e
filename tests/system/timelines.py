"""Reads both kinds of timeline into one form, and checks the rules of each as it does."""

import json
import subprocess
from collections import defaultdict, namedtuple
from functools import cache
from pathlib import Path

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from harness import TRACEDUMP

# path is the names of the slices round it, and its own, joined by slashes.
Slice = namedtuple("Slice", "path start end args")


class Timeline:
    def __init__(self):
        self.slices = defaultdict(list)  # by the track's name, in the order of their starts
        self.counters = defaultdict(list)
        self.marks = []
        self.arrows = defaultdict(list)  # by id: each end's track and time

    def spans(self, track):
        return [entry[:3] for entry in self.slices[track]]


@cache
def _trace_message():
    proto = Path(__file__).with_name("track_events.proto")
    compiled = subprocess.check_output(["protoc", "-I", proto.parent, "-o/dev/stdout", proto])
    pool = descriptor_pool.DescriptorPool()
    pool.Add(descriptor_pb2.FileDescriptorSet.FromString(compiled).file[0])
    return message_factory.MessageFactory(pool).GetPrototype(pool.FindMessageTypeByName("Trace"))


def _packets(data):
    trace = _trace_message().FromString(data)
    trace.DiscardUnknownFields()
    assert trace.ByteSize() == len(data)
    assert trace.packets[0].sequence_flags == 1
    return trace.packets


def _read_perfetto(data):
    timeline, tracks, names, clocks = Timeline(), {}, {}, defaultdict(int)
    stacks = defaultdict(list)
    for packet in _packets(data):
        names.update((entry.iid, entry.name) for entry in packet.interned.event_names)
        if packet.HasField("track"):
            tracks[packet.track.uuid] = packet.track.name
            continue
        event, time = packet.event, packet.timestamp
        track = tracks[event.track_uuid]
        slices, stack = timeline.slices[track], stacks[track]
        assert time >= clocks[track] or event.type == event.COUNTER
        clocks[track] = time
        if event.type == event.BEGIN:
            name = names[event.name_iid] if event.name_iid else event.name
            args = {entry.name: entry.bool_value or entry.uint_value for entry in event.annotations}
            path = f"{slices[stack[-1]].path}/{name}" if stack else name
            slices.append(Slice(path, time, 0, args))
            stack.append(len(slices) - 1)
            for arrow in (*event.flow_ids, *event.terminating_flow_ids):
                timeline.arrows[arrow].append((track, time))
        elif event.type == event.END:
            index = stack.pop()
            slices[index] = slices[index]._replace(end=time)
        elif event.type == event.INSTANT:
            timeline.marks.append((track, event.name))
        else:
            value = event.counter_value or event.double_counter_value
            timeline.counters[track].append((time, value))
    assert not any(stacks.values())
    return timeline


def _nest(slices):
    """As Chrome does it: in floating point, and by the file's order where times are equal."""
    stack = []
    for entry in sorted(slices, key=lambda entry: (entry.start, -entry.end)):
        while stack and stack[-1].end <= entry.start and stack[-1].end < entry.end:
            stack.pop()
        assert not stack or entry.end <= stack[-1].end
        stack.append(entry._replace(path=f"{stack[-1].path}/{entry.path}") if stack else entry)
        yield stack[-1]._replace(start=round(entry.start * 1000), end=round(entry.end * 1000))


def _read_chrome(data):
    timeline, tracks = Timeline(), {}
    for event in json.loads(data)["traceEvents"]:
        phase, name, time = event["ph"], event["name"], round(event["ts"] * 1000)
        if phase == "M":
            tracks[event["tid"]] = event["args"]["name"]
        elif phase == "X":
            entry = Slice(name, event["ts"], event["ts"] + event["dur"], event["args"])
            timeline.slices[tracks[event["tid"]]].append(entry)
            category = event["cat"]
        elif phase == "C":
            timeline.counters[name].append((time, float(event["args"]["value"])))
        elif phase == "I":
            timeline.marks.append((tracks[event["tid"]], name))
        else:
            assert event["cat"] == category
            timeline.arrows[event["id"]].insert("sf".index(phase), (tracks[event["tid"]], time))
    for track, slices in timeline.slices.items():
        timeline.slices[track] = [*_nest(slices)]
    return timeline


def export(trace, format_name, *flags):
    command = [TRACEDUMP, "export", trace.path, "--format", format_name, *flags]
    read = {"perfetto": _read_perfetto, "chrome": _read_chrome}[format_name]
    return read(subprocess.check_output(command))
