"""Files of every released format version still give what their release read from them."""

import csv
import json
import re

import pytest
from harness import ROOT, Trace
from replaying import verify

SAMPLES = ROOT / "tests" / "samples"
every_sample = pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("*/*.trace")), ids=lambda path: f"{path.parent.name}/{path.stem}")


def narrowed(actual, expected):
    """Leaves out the keys that later releases have added."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: narrowed(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return [narrowed(*pair) for pair in zip(actual, expected)]
    return actual


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_each_version_up_to_the_one_written_has_samples(traced):
    current = traced("format_sample", "finishes").info["format_version"]
    versions = {Trace(path).info["format_version"] for path in SAMPLES.glob("*/*.trace")}
    assert versions == set(range(1, current + 1))


@every_sample
def test_its_calls(path):
    expected = json_lines(path.with_suffix(".calls.jsonl").read_text(encoding="utf-8"))
    actual = json_lines(Trace(path).dump("calls", "--events", "--format", "jsonl"))
    assert narrowed(actual, expected) == expected


@every_sample
def test_its_frames(path):
    expected = list(csv.DictReader(path.with_suffix(".frames.csv").read_text().splitlines()))
    assert narrowed(Trace(path).frames, expected) == expected


@every_sample
def test_its_facts(path):
    expected = json.loads(path.with_suffix(".info.json").read_text())
    assert narrowed(Trace(path).info, expected) == expected


@every_sample
def test_its_names_and_call_sites(path):
    trace = Trace(path)

    def names(kind):
        return [row["name"] for row in trace.json("top", "--by", kind, "--class", "draw")["rows"]]

    assert (names("program"), names("pass")) == (["copy"], ['image "é"'])
    if trace.info["origin"] != "import":
        assert re.fullmatch(r"format_sample\+0x[0-9a-f]+", *names("site"))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/live.trace")))
def test_its_bulk_data_replays_to_the_same_pixels(path):
    assert verify(Trace(path), "--headless") == (9, 0)
