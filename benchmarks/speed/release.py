"""An earlier release of the bot, from the repository's history, to compare CPU time with."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "9cae17a"
_SOURCES = ("bot", "cogs", "data")


def is_at_hand():
    """It is not in a shallow clone, or in a copy without git."""
    look = f"git cat-file -e {COMMIT}"
    return subprocess.run(look, shell=True, capture_output=True).returncode == 0


@contextmanager
def unpacked():
    """Gives the environment in which `wordslam` is that release."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", COMMIT, *_SOURCES])
        subprocess.run(["tar", "-xC", folder], input=archive, check=True)
        yield {"PYTHONPATH": os.pathsep.join(str(Path(folder, source)) for source in _SOURCES)}
