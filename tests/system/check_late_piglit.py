"""Every piglit program of the list passes, and replays, when the recording starts in its midst."""

import pytest
from late_piglit import capture_late
from test_piglit import NAMES


@pytest.mark.parametrize("share", [0.5, 0.97])
@pytest.mark.parametrize("name", NAMES)
def test_from_a_later_call(traced, name, share):
    capture_late(traced, name, share)
