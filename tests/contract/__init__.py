import pytest

# The checks are not in a test module, so pytest would not otherwise show the values in their failed assertions.
pytest.register_assert_rewrite("tests.contract.checks")
