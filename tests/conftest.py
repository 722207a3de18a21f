from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """Outside data (published cases, LMS samples), kept beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("no ../shared folder with outside data")
    return folder
