import doctest
from pathlib import Path

import pytest


@pytest.mark.parametrize("page", ["library.md", "beyond.md", "languages.md"])
def test_the_examples_are_true(page):
    path = Path(__file__).parents[1] / "docs" / page
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed
