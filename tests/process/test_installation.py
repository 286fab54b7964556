import re
import sys
from pathlib import Path

import pytest

from wordslam.process import installation, tokens

PROJECT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("scripts/run", "`scripts/run setup`"),
        ("compose.yaml", "`docker compose run --rm wordslam setup`"),
        ("Dockerfile", "`docker run --rm -it --volume wordslam:/data wordslam setup`"),
        ("deploy/wordslam.service", "DISCORD_TOKEN= in /etc/wordslam.env"),
        ("deploy/panel/start.py", "the panel's file manager"),
    ],
)
def test_each_way_of_starting_the_bot_gets_its_own_advice(monkeypatch, file, advice):
    [launcher] = re.findall(r"WORDSLAM_STARTED_BY\W+(\w+)", (PROJECT / file).read_text())
    monkeypatch.setenv("WORDSLAM_STARTED_BY", launcher)
    assert advice in tokens.missing()
    assert advice in tokens.refused()


def test_a_refused_token_from_the_environment_is_to_be_changed_there(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "abc.def")
    assert "in the environment" in tokens.refused()
    assert "setup" not in tokens.refused()


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("/bots/venv/bin/wordslam", "/bots/venv/bin/wordslam setup"),
        ("/site/wordslam/__main__.py", "python3 -m wordslam setup"),
    ],
)
def test_a_command_that_is_not_on_the_path_is_named_as_it_was_run(monkeypatch, program, command):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "argv", [program])
    monkeypatch.setattr(sys, "executable", "python3")
    assert installation.command("setup") == command


@pytest.mark.parametrize(
    ("marker", "installer"),
    [
        ("pipx_metadata.json", "pipx inject wordslam"),
        ("uv-receipt.toml", "uv pip install --python python3"),
        ("pyvenv.cfg", "python3 -m pip install"),
    ],
)
def test_the_demo_is_added_with_the_tool_that_installed_the_bot(
    monkeypatch, tmp_path, marker, installer
):
    (tmp_path / marker).touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "python3")
    assert re.fullmatch(rf'{installer} "rich\S+" "simcord\S+"', installation.adding_the_demo())
