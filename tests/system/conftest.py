import itertools

import pytest
from harness import execute, record


@pytest.fixture
def untraced(tmp_path):
    """untraced("program", *arguments, env={...}, status=0) gives the finished process."""

    def run(*command, **options):
        return execute(*command, cwd=tmp_path, **options)

    return run


@pytest.fixture
def traced(tmp_path):
    """Like untraced, but under the tracer: gives a Trace, in a new file each time."""
    numbers = itertools.count()

    def run(*command, **options):
        return record(tmp_path / f"run{next(numbers)}.trace", *command, **options)

    return run


@pytest.fixture
def unchanged(traced, untraced):
    """Like traced, and asserts that the program prints and returns the same as untraced."""

    def run(*command, **options):
        expected = untraced(*command, **options)
        trace = traced(*command, **options)
        assert trace.process.stdout == expected.stdout
        assert trace.process.returncode == expected.returncode
        return trace

    return run
