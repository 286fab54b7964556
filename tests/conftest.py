import os

import pytest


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
