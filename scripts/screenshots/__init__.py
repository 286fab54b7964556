"""Play on SimCord and picture every screen at phone width, in every language.

    .venv/bin/pip install "simcord[screenshot]"    # and Chromium on PATH
    .venv/bin/python -m scripts.screenshots FOLDER [SCENE ...] [--language de] [--desktop]

Each scene ends in sheets of screens side by side. Those named as in docs/ are the docs' pictures.
"""
