from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from coursemine.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real evaluation data, which may not be redistributed."""
    if not SHARED_DATA.is_dir():
        pytest.skip("the evaluation data is not beside the checkout")
    return SHARED_DATA


@pytest.fixture(scope="session")
def cli():
    """Run a command in this process. A traceback fails the test."""

    def run(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run
