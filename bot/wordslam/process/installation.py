"""How this copy was installed, so that advice names commands that work for its host."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path
from typing import NamedTuple


class Launcher(NamedTuple):
    command: str
    """What the host types in place of `wordslam`."""
    start: str | None = None
    """How the bot is started, unless by that command alone."""
    environment: str = "the environment"
    """Where the host sets the process's environment variables."""
    has_prompt: bool = True
    """Whether the host has a place to run `setup` in."""


# By the value of WORDSLAM_STARTED_BY, which the project's own scripts and deployment files set.
_LAUNCHERS = {
    "script": Launcher("scripts/run"),
    "compose": Launcher(
        "docker compose run --rm wordslam",
        "docker compose up --detach",
        "the .env beside compose.yaml",
    ),
    "docker": Launcher(
        "docker run --rm -it --volume wordslam:/data wordslam",
        "docker run --detach --volume wordslam:/data --restart unless-stopped wordslam",
        "the file given to docker run --env-file",
    ),
    "systemd": Launcher(
        "sudo -u wordslam WORDSLAM_DATABASE=/var/lib/wordslam/wordslam.db "
        "/opt/wordslam/bin/wordslam",
        "systemctl restart wordslam",
        "/etc/wordslam.env",
        has_prompt=False,
    ),
    "panel": Launcher(
        "python deploy/panel/start.py",
        environment="the file .env, which you can make in the panel's file manager",
        has_prompt=False,
    ),
}


def command(arguments: str) -> str:
    return f"{launcher().command} {arguments}"


def adding_the_demo() -> str:
    """The command that installs the demo's libraries beside this copy."""
    marked = (re.split(r"\s*;\s*", line) for line in requires("wordslam") or ())
    needed = " ".join(f'"{name}"' for name, *marker in marked if "demo" in "".join(marker))
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject wordslam {needed}"
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return f"uv pip install --python {_quoted(sys.executable)} {needed}"
    return f"{_quoted(sys.executable)} -m pip install {needed}"


def launcher() -> Launcher:
    if known := _LAUNCHERS.get(os.environ.get("WORDSLAM_STARTED_BY", "")):
        return known
    program = Path(sys.argv[0])
    if program.name == "__main__.py" and program.parent.name == "wordslam":
        return Launcher(f"{_quoted(sys.executable)} -m wordslam")
    if program.stem == "wordslam" and not shutil.which("wordslam"):
        return Launcher(_quoted(sys.argv[0]))
    return Launcher("wordslam")


def _quoted(path: str) -> str:
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
