"""The typed model that emitters read. `specs.load.load` builds it."""

from dataclasses import dataclass, field
from enum import Enum

from specs.effects import Effect, Target
from specs.kinds import Kind as Kind
from specs.requirements import Requirement
from specs.rules import Rule


class SpecError(Exception):
    """The registry or the overlay is unusable."""


class Api(Enum):
    GL = "gl"  # with GLES
    GLX = "glx"
    EGL = "egl"


class Wire(Enum):
    """How a value, or each element behind a pointer, is stored. See trace/schema.h."""

    VOID = "void"
    I32 = "i32"
    U32 = "u32"
    I64 = "i64"
    U64 = "u64"
    F32 = "f32"
    F64 = "f64"
    ADDRESS = "address"
    I8 = "i8"
    U8 = "u8"
    I16 = "i16"
    U16 = "u16"
    TEXT = "text"
    TEXTS = "texts"
    BYTES = "bytes"


class Passing(Enum):
    VALUE = "value"
    IN = "in"
    OUT = "out"


class Meaning(Enum):
    PLAIN = "plain"
    BOOL = "bool"
    ENUM = "enum"
    BITS = "bits"
    KEYED = "keyed"
    ATTRIBS = "attribs"


class CallClass(Enum):
    STATE = "state"
    DRAW = "draw"
    CLEAR = "clear"
    BLIT = "blit"
    COMPUTE = "compute"
    UPLOAD = "upload"
    READBACK = "readback"
    COMPILE = "compile"
    SYNC = "sync"
    SWAP = "swap"
    MARKER = "marker"


class Flag(Enum):
    TIMED = "timed"  # does GPU work
    EVENT = "event"  # the tracer's own record
    FREES = "frees"  # frees a name, so it is ordered by when it entered the driver
    DEFINES = "defines"  # reports need it to name things, so it is kept while recording is paused
    PRESENTS = "presents"  # may end a frame; see wrappers/drawables/presents.h
    IMMEDIATE = "immediate"  # is carried out at once, and never compiled into a display list
    BEGINS_PASS = "begins_pass"  # no draw, but work that belongs to the bound framebuffer's pass
    AWAITS_COMPILER = "awaits_compiler"  # asks how a compile or a link went
    AWAITS_GPU = "awaits_gpu"  # returns when the GPU has done all its work, or that before a fence
    LOOKS_UP = "looks_up"  # finds a location or an index in a linked program by its name
    RETURNS_MESSAGES = "returns_messages"  # fetches the debug log
    RETURNS_ERROR = "returns_error"  # its result is GL's error code
    # What these two find, a uniform or a block or something else, is of their `programInterface`.
    FINDS_RESOURCE_LOCATION = "finds_resource_location"
    FINDS_RESOURCE_INDEX = "finds_resource_index"
    FINDS_OUTPUT_LOCATION = "finds_output_location"  # of a fragment shader
    SELECTS_API = "selects_api"  # for the contexts that its thread makes from now on
    MAKES_PBUFFER = "makes_pbuffer"
    BINDS_PIXMAP = "binds_pixmap"  # a texture shows pixels that X drew
    NAMES_DRIVER = "names_driver"  # returns the vendor, the renderer or the version
    POINTS_ARRAY = "points_array"  # its last parameter is an offset while an array buffer is bound
    TAKES_ELEMENT = "takes_element"  # makes one vertex of the enabled arrays
    KEEPS_OUTPUT = "keeps_output"  # later calls fill its last parameter; the first is the size
    TAKES_RAW_BYTES = "takes_raw_bytes"  # its bytes or text are neither numbers nor a string


class Argument(Enum):
    """What a parameter tells of an image or of a draw, whatever the registry calls it."""

    WIDTH = "width"
    HEIGHT = "height"
    DEPTH = "depth"
    LEVELS = "levels"
    SAMPLES = "samples"
    INTERNAL_FORMAT = "internal_format"
    ATTACHED_LEVEL = "attached_level"
    VERTEX_COUNT = "vertex_count"
    FIRST_VERTEX = "first_vertex"  # with indices, the base vertex
    INDEX_TYPE = "index_type"
    INDICES = "indices"
    INSTANCES = "instances"
    DRAW_COUNT = "draw_count"


class Role(Enum):
    USES = "uses"
    CREATES = "creates"  # or, for a location, looks up
    FREES = "frees"


@dataclass(frozen=True)
class Name:
    """Says that a value, or each element behind a pointer, names an object."""

    kind: Kind
    role: Role = Role.USES
    scope: str | None = None


@dataclass
class Param:
    """A parameter, or the result, which is called "result"."""

    name: str
    c_type: str
    wire: Wire
    passing: Passing = Passing.VALUE
    # The C type behind a pointer, without const; GLubyte for void. None if this is no pointer.
    element: str | None = None
    # The value or element is as wide as a machine word in C, but has 64 bits on the wire.
    word_sized: bool = False
    # A pointer with the rule AddressOnly or VertexPointer, or with none, is an ADDRESS by VALUE.
    rule: Rule | None = None
    meaning: Meaning = Meaning.PLAIN
    group: str | None = None
    names: Name | None = None

    @property
    def declaration(self) -> str:
        return self.c_type + ("" if self.c_type.endswith("*") else " ") + self.name


@dataclass(frozen=True)
class Event:
    """A record of the tracer's own. Parameters are in the schema's form: "size:i32 data:in/u8"."""

    name: str
    call_class: CallClass
    params: str


@dataclass
class Command:
    name: str
    api: Api
    params: list[Param]
    result: Param
    canonical: str  # what this is an alias of, or the name again
    # The versions and extensions that have it, such as GL_ES_VERSION_3_0 and GL_ARB_sync.
    providers: list[str] = field(default_factory=list)
    call_class: CallClass = CallClass.STATE
    flags: set[Flag] = field(default_factory=set)
    effects: list[Effect] = field(default_factory=list)  # in order, over its own parameters
    arguments: dict[Argument, Param] = field(default_factory=dict)
    id: int = -1  # the schema's signature id

    @property
    def c_id(self) -> str:
        """The constant of gl/ids.h."""
        return "GL_ID_" + self.name.lstrip("@")

    @property
    def core(self) -> bool:
        return any("_VERSION_" in provider for provider in self.providers)

    @property
    def returns(self) -> bool:
        return self.result.wire is not Wire.VOID

    @property
    def values(self) -> list[Param]:
        """The parameters, and the result if there is one."""
        return self.params + [self.result] if self.returns else self.params

    @property
    def c_params(self) -> str:
        return ", ".join(param.declaration for param in self.params) or "void"

    def find(self, name: str) -> Param | None:
        return next((value for value in self.values if value.name == name), None)


@dataclass
class Group:
    name: str
    fallback: str | None
    members: dict[int, str]  # the best name of each value


@dataclass(frozen=True)
class Constant:
    name: str
    api: Api
    c_value: str
    value: int | None  # None where the C value is a cast to a handle


@dataclass(eq=False)
class Specs:
    commands: list[Command]  # sorted by name, as strcmp sorts; a command's id is its place
    events: list[Command]  # their ids follow those of the commands
    groups: dict[str, Group]  # each after its fallback
    constants: dict[str, Constant]
    typedefs: list[str]  # the registry's C declarations, in order
    targets: dict[int, Target] = field(default_factory=dict)  # by value, each of one constant
    requirements: dict[str, Requirement] = field(default_factory=dict)  # of GL and GLES, by name
