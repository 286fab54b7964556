"""Imported by the process from which `ForkedBot` is forked."""

import gc
import os
import sys

import wordslam.process.serving  # noqa: F401
from wordslam import cli
from wordslam.words import referee

referee.warm_up()
gc.freeze()


def run(environment, folder, output):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sys.stdout = sys.stderr = os.fdopen(output.fileno(), "w", buffering=1, closefd=False)
    sys.exit(cli.main([]))
