"""Starts the bot on a panel host, such as Pterodactyl, which asks for a Python file to run."""

import os

from wordslam.cli import main

if __name__ == "__main__":
    os.environ["WORDSLAM_STARTED_BY"] = "panel"
    raise SystemExit(main())
