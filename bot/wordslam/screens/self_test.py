"""The report of `/wordslam-admin self-test`. It is ordinary text, which a phone can copy."""

import math
import platform
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from importlib.metadata import version
from statistics import median
from typing import NamedTuple

import discord
from discord import ui

from wordslam.screens.layout import Picture
from wordslam.screens.text import counted, say

_LONGEST_REASON = 200


class Largest(NamedTuple):
    """The screens that are nearest to Discord's limits."""

    lobby: Callable[[], ui.LayoutView]
    desk: Callable[[], ui.LayoutView]
    result: Callable[[], ui.LayoutView]
    picture: Picture


class Step(StrEnum):
    POST = auto()
    EDIT = auto()
    PICTURE = auto()
    DELETE = auto()
    PANEL = auto()
    EDIT_PANEL = auto()
    THREAD = auto()
    ADD = auto()
    POST_IN_THREAD = auto()
    REMOVE = auto()
    CLOSE_THREAD = auto()
    OVERWRITE = auto()
    RESTORE = auto()
    POST_IN_ROOM = auto()


class Fix(StrEnum):
    PERMISSION = auto()
    """Which one depends on the step."""
    TWO_FACTOR = auto()
    UPLOADS_LIMITED = auto()
    UNLOCK = auto()
    TOO_MANY_THREADS = auto()
    AUTOMOD = auto()
    MAP_AGAIN = auto()
    OWN_OVERWRITE = auto()
    REPORT = auto()
    TRY_AGAIN = auto()


# Games go on without these, so their failure is a warning.
_OPTIONAL = {Step.PICTURE, Step.CLOSE_THREAD}
_OF_ROOMS = {Step.THREAD, Step.ADD, Step.POST_IN_THREAD, Step.REMOVE, Step.OVERWRITE}


@dataclass(eq=False)
class Outcome:
    step: Step
    channel: int | None
    seconds: float = 0
    note: str | None = None
    fix: Fix | None = None
    """None if the step worked."""
    reason: str | None = None
    """Discord's own words."""


class Limit(NamedTuple):
    requests: int
    reset_after: float


@dataclass
class Report:
    outcomes: list[Outcome] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """A line for each part that does not apply here."""
    limits: dict[str, Limit] = field(default_factory=dict)
    limits_met: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The 429s, by route and by Discord's name for the scope of the limit."""


def report(
    found: Report, *, kind: str, gateway_seconds: float, reads_chat: bool, edits_share_a_limit: bool
) -> Iterator[str]:
    """A line each. `kind` is Discord's name for the type of channel."""
    failed = [outcome for outcome in found.outcomes if outcome.fix]
    yield counted("self_test.failed", len(failed)) if failed else say("self_test.passed")
    steps = {outcome.step for outcome in failed}
    if steps and steps <= _OPTIONAL | _OF_ROOMS:
        without_rooms = steps & _OF_ROOMS
        yield say("self_test.private_boards" if without_rooms else "self_test.playable")
    # What needs mending comes first, so that nobody has to scroll for it.
    for outcome in sorted(found.outcomes, key=lambda outcome: not outcome.fix):
        yield from _outcome(outcome)
    yield from found.skipped
    if not reads_chat:
        yield say("self_test.no_chat")
    if edits_share_a_limit:
        yield say("self_test.edits_share_a_limit")

    milliseconds = [round(outcome.seconds * 1000) for outcome in found.outcomes]
    yield say("self_test.details")
    yield say(
        "self_test.latency",
        typical=round(median(milliseconds)),
        slowest=max(milliseconds),
        gateway=round(gateway_seconds * 1000) if math.isfinite(gateway_seconds) else "?",
    )
    # Inside somebody else's bot, the answers' headers cannot be seen.
    if found.limits:
        yield _limits(found)
    yield (
        f"-# wordslam {version('wordslam')} · discord.py {discord.__version__}"
        f" · Python {platform.python_version()} · `{kind}`"
    )


def _limits(found: Report) -> str:
    limits = (
        f"{route} {each.requests}/{each.reset_after:.3g}s" for route, each in found.limits.items()
    )
    met = (f"{route} ({scope}) {times}×" for (route, scope), times in found.limits_met.items())
    return say("self_test.limits", limits=" · ".join(limits), met=" · ".join(met) or "0×")


def _outcome(outcome: Outcome) -> Iterator[str]:
    step = say(f"self_test_step.{outcome.step}", channel=outcome.channel)
    if not outcome.fix:
        yield f"✅ {step}"
        if outcome.note:
            yield f"-# {outcome.note}"
        return
    yield f"{'⚠️' if outcome.step in _OPTIONAL else '❌'} **{step}**"
    if outcome.reason:
        reason = " ".join(outcome.reason.replace("`", "'").split())[:_LONGEST_REASON]
        yield say("self_test.reason", reason=reason)
    # An overwrite that is left behind matters more than why.
    by_step = outcome.fix is Fix.PERMISSION or outcome.step is Step.RESTORE
    key = f"self_test_needs.{outcome.step}" if by_step else f"self_test_fix.{outcome.fix}"
    yield f"> {say(key)}"
