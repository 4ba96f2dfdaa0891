"""The examples of the page check.md."""

import numpy_model as my_model  # or give the path of the file

from ictheory.check import parametrize_with_checks


@parametrize_with_checks(my_model)  # also budget=, seed= and report_dir=
def test_theory(check):
    check()
