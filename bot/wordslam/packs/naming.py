"""The names of a server's own packs, which are safe in a message, a list and a file's name."""

import re
from collections.abc import Sequence

from rapidfuzz import process

from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.packs import bundled
from wordslam.packs.limits import LONGEST_NAME
from wordslam.packs.problems import PackProblem
from wordslam.words.lists import tidy

# An underscore formats nothing while it stands alone between letters or digits.
_NAME = re.compile(r"[^\W_]+(?:(?:-|(?<=[a-z0-9])_(?=[a-z0-9]))[^\W_]+)*")
_SUGGESTIONS = 5


def spelled(typed: str) -> str:
    """In lower case with hyphens: "Friday Night" gives friday-night."""
    return re.sub("[- ]+", "-", re.sub("['’]", "", tidy(typed.lower())))


def own(typed: str) -> str:
    name = spelled(typed)
    if name in bundled.names():
        raise Refusal(PackProblem.BUNDLED_NAME, pack=name)
    if len(name) > LONGEST_NAME or not _NAME.fullmatch(name):
        raise Refusal(PackProblem.BAD_PACK_NAME, most=LONGEST_NAME)
    return name


def unknown(typed: str, names: Sequence[str]) -> Refusal:
    if not names:
        return Refusal(PackProblem.NO_OWN_PACKS, typed=typed)
    nearest = process.extract(typed[:LONGEST_NAME], names, limit=_SUGGESTIONS)
    return Refusal(Why.UNKNOWN_PACK, typed=typed, packs=", ".join(sorted(n[0] for n in nearest)))
