"""The schema, deflated, as C data."""

import zlib

from codegen import schema_text
from codegen.text import source
from specs.model import Specs

_BYTES_A_LINE = 32


def emit(specs: Specs) -> str:
    text = schema_text.emit(specs).encode()
    stream = zlib.compress(text, 9)
    rows = (stream[at:at + _BYTES_A_LINE] for at in range(0, len(stream), _BYTES_A_LINE))
    return source(["schema/packed.h"], [
        "static const unsigned char stream[] = {",
        *(",".join(map(str, row)) + "," for row in rows),
        "};",
        f"const struct trace_packed_schema schema_packed = {{stream, sizeof stream, {len(text)}}};",
    ])
