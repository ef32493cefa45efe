import doctest

from support.outside import PROJECT


def test_the_example_in_the_docs_runs():
    results = doctest.testfile(str(PROJECT / "docs" / "emulator.md"), module_relative=False)
    assert results.attempted > 5
    assert not results.failed
