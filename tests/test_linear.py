import re

import pytest

from tests.linear import Run, assert_linear


def test_a_pattern_that_reads_its_text_again_is_caught():
    with pytest.raises(AssertionError, match="times as much"):
        assert_linear(re.compile(r"\d+x").search, Run("", "1"), size=500)


def test_one_pass_over_a_text_passes():
    assert_linear(lambda text: [each.upper() for each in text], Run("", "1"))
