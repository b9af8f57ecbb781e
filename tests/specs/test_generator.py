"""The loader and the emitters, on a tiny registry and on bad overlays."""

import os
from pathlib import Path

import pytest

from codegen import names, schema_text
from codegen.__main__ import write_if_changed
from codegen.wrapper_hooks import implied_hooks
from specs import coverage
from specs.entries import Classify, Means, Members, Names, Pointer, Recent
from specs.load import build
from specs.model import CallClass, Event, Kind, Meaning, Name, SpecError
from specs.patterns import Index

TINY = Path(__file__).parent / "tiny"


def test_the_schema_of_a_tiny_registry():
    specs = build(TINY,
                  [Pointer("glPaint", "data", "count * 4"),
                   Classify("glPaint", CallClass.DRAW, timed=True)],
                  [Event("@drip", CallClass.UPLOAD, "shape:u32:enum=Shape data:in/bytes")])
    assert schema_text.emit(specs).splitlines() == [
        "group GLenum - GL_ROUND=1000",
        "group Bits - GL_LOW_BIT=1",
        "group Shape GLenum GL_FLAT=2",
        "call glGenBrushes glGenBrushes state - u32:bool mask:u32:bits=Bits n:i32 brushes:out/i64",
        "call glPaint glPaint draw timed void shape:u32:enum=Shape count:i32 data:in/bytes",
        "call glSmearEXT glPaint draw timed void shape:u32:enum=Shape n:i32 bytes:in/bytes",
        "call @drip @drip upload event void shape:u32:enum=Shape data:in/bytes",
    ]
    assert [item.id for item in specs.commands + specs.events] == [0, 1, 2, 3]
    assert "    0,\n    13,\n    21,\n" in names.emit(specs)


def test_an_alias_gets_the_rule_in_its_own_names():
    generate, paint, smear = build(TINY, [Pointer("glPaint", "data", "count * 4")]).commands
    assert (paint.params[2].rule.count, smear.params[2].rule.count) == ("count * 4", "n * 4")
    assert generate.params[2].rule.count == "n * 2" and generate.params[2].word_sized
    assert (paint.core, smear.core) == (True, False)


def test_a_pointer_without_a_rule_is_an_address_and_the_trace_says_so():
    specs = build(TINY)
    generate, paint, _ = specs.commands
    assert "count:i32 data:address" in schema_text.emit(specs)
    assert [coverage.treatment(param) for _, param in coverage.pointers(specs)] == [
        "data", "no rule", "no rule"]
    assert [call.hook.function for call in implied_hooks(paint)] == ["tracer_note_unruled"]
    assert not list(implied_hooks(generate))


@pytest.mark.parametrize("pattern, picked", [
    ("glPaint", "glPaint glSmearEXT"),
    ("glPaint!", "glPaint"),
    ("glSmear", "glPaint glSmearEXT"),
    ("gl* -glPaint", "glGenBrushes"),
    ("gl{Gen,Delete}B*s", "glGenBrushes"),
])
def test_patterns(pattern, picked):
    matches = Index(build(TINY).commands).select(pattern)
    assert sorted(match.command.name for match in matches) == picked.split()


@pytest.mark.parametrize("entry, message", [
    (Classify("glPaint glErase", CallClass.DRAW), "glErase matches no command"),
    (Pointer("glPaint", "pixels", "4"), "no pointer pixels in glPaint"),
    (Pointer("glPaint", "count", "4"), "no pointer count in glPaint"),
    (Pointer("glPaint", "data", "width * 4"), r"glPaint\(data\) refers to width"),
    (Names("glPaint", "count", Name(Kind.BY_ENUM, scope="target")), "refers to target"),
    (Means("glPaint", "shape", Meaning.ENUM, "Colour"), "there is no group Colour"),
    (Members("Shape", "GL_SQUARE"), "GL_SQUARE matches no constant"),
])
def test_a_bad_entry_is_named(entry, message):
    with pytest.raises(SpecError, match=message):
        build(TINY, [entry])


def test_a_recent_entry_may_match_nothing():
    specs = build(TINY, [Recent(Pointer("glErase", "data", "4")),
                         Recent(Pointer("glPaint", "data", "4"))])
    assert specs.commands[1].params[2].rule.count == "4"


@pytest.mark.parametrize("name, params", [("drip", ""), ("@drip", "size"), ("@drip", "size:i33")])
def test_a_bad_event_is_named(name, params):
    with pytest.raises(SpecError, match="drip"):
        build(TINY, events=[Event(name, CallClass.STATE, params)])


def test_a_missing_or_broken_registry_is_named(tmp_path):
    with pytest.raises(SpecError, match="cannot read .*gl.xml"):
        build(tmp_path)
    (tmp_path / "gl.xml").write_text("<registry>")
    with pytest.raises(SpecError, match="cannot read .*gl.xml"):
        build(tmp_path)


def test_an_unchanged_output_keeps_its_time(tmp_path):
    output = tmp_path / "folder" / "out.c"
    write_if_changed(output, "a")
    os.utime(output, (1, 1))
    write_if_changed(output, "a")
    assert output.stat().st_mtime == 1
    write_if_changed(output, "b")
    assert output.read_text() == "b"
