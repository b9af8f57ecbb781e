"""Labels, markers, debug messages and performance counters."""

from specs.entries import Entry, Pointer
from specs.model import CallClass, Event, Passing
from specs.rules import AddressOnly, Array, Text

EVENTS = [
    # What the driver told the debug callback: in its thread's last call, or on a thread of its own.
    Event("@performance_message", CallClass.STATE, "in_call:u32:bool text:in/text"),
]

ENTRIES: list[Entry] = [
    Pointer("glObject{,Ptr}Label glPushDebugGroup glDebugMessageInsert", "label message buf",
            Text("length")),
    Pointer("glLabelObject glInsertEventMarker glPushGroupMarker glDebugMessageInsertAMD",
            "label marker buf", Text("gl_count_unless_zero(length)")),
    Pointer("glStringMarker", "string", Text("gl_count_unless_zero(len)")),
    Pointer("gl{,Get}ObjectPtrLabel", "ptr", AddressOnly("it is a sync object")),
    Pointer("glGetObject{,Ptr}Label glGetDriverControlString", "length", "1"),
    Pointer("glDebugMessageControl", "ids", "count"),
    Pointer("glDebugMessageCallback", "userParam", AddressOnly("GL only hands it back")),
    Pointer("glGetDebugMessageLog", "sources types categories ids severities lengths",
            Array("count", written="gl_count_within(result, count)")),

    Pointer("glDeletePerfMonitors", "monitors", "n", Passing.IN),
    Pointer("glSelectPerfMonitorCounters", "counterList", "numCounters", Passing.IN),
    Pointer("glGetPerfMonitorCounterData", "data", "dataSize / 4"),
    Pointer("glGetPerfMonitorCounterInfo", "data",
            AddressOnly("its size follows the counter's type, and asking can raise an error")),
    Pointer("glCreatePerfQuery glGet{First,Next}PerfQueryId glGetPerfQueryIdByName",
            "queryHandle queryId nextQueryId", "1"),
    Pointer("glGetPerfQueryIdByName", "queryName", Text(), Passing.IN),
    Pointer("glGetPerfCounterInfo", "counterOffset counterDataSize counterTypeEnum "
            "counterDataTypeEnum rawCounterMaxValue", "1"),
    Pointer("glGetPerfQuery{Info,Data}", "dataSize noCounters noInstances capsMask bytesWritten",
            "1"),
    Pointer("glGetPerfQueryData", "data", "dataSize"),
    Pointer("glGetDriverControls glExtGetTextures", "num numTextures", "1"),
    Pointer("glExtGetTextures", "textures",
            Array("maxTextures", written="gl_count_written(numTextures, maxTextures)")),
]
