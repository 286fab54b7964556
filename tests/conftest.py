import gc
import os

import pytest

# The word tables make each full collection slow, and journeys would set off hundreds.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The longest test mostly waits, so it goes first and the others run beside it."""
    items.sort(key=lambda item: item.path.name != "test_kills.py")


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """No test reads the developer's .env or database, or can reach Discord."""
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "WORDSLAM_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDSLAM_DATABASE", str(tmp_path / "wordslam.db"))
    monkeypatch.setenv("WORDSLAM_EDIT_INTERVAL", "0")
    monkeypatch.setenv("DISCORD_API_URL", "http://127.0.0.1:9/api/v10")
    monkeypatch.setenv("DISCORD_GATEWAY_URL", "ws://127.0.0.1:9/gateway")
