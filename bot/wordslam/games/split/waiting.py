"""Describers who are called and do not press Ready: reminding, passing over and skipping them."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Person
from wordslam.games.refusal import Why
from wordslam.games.split import rounds
from wordslam.games.split.events import News, Notice
from wordslam.games.split.state import Briefing, Match
from wordslam.games.waiting import Wait


def wait_of(match: Match, phase: Briefing) -> Wait:
    return Wait(
        phase.since,
        phase.reminded,
        rival_ready=any(describer.waiting for describer in match.describers),
        opened=any(describer.seen and not describer.ready for describer in match.describers),
        skippable=phase.skippable,
    )


def tick(match: Match, phase: Briefing, now: float) -> Match:
    if wait_of(match, phase).offers_skip_next:
        return replace(match, phase=replace(phase, skippable=True))
    if phase.reminded:
        return _pass_over(match, _absent(match), now)
    return match.call(replace(phase, reminded=True))


def skip(match: Match, move: moves.SkipLeader, now: float) -> Match:
    by = move.by
    match.roster.require_part(by)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if not isinstance(match.phase, Briefing) or move.turn != match.turn:
        raise Refusal(Why.STALE)
    wait_of(match, match.phase).check_skip(now)
    # A describer who presses it is there, and means their rival.
    absent = [user for user in _absent(match) if user != by.id] or [by.id]
    return _pass_over(match, absent, now, by.person)


def overdue(match: Match) -> set[int]:
    reminded = isinstance(match.phase, Briefing) and match.phase.reminded
    return set(_absent(match)) if reminded else set()


def _absent(match: Match) -> list[int]:
    return [describer.id for describer in match.describers if not describer.ready]


def _pass_over(match: Match, absent: list[int], now: float, by: Person | None = None) -> Match:
    for player in map(match.roster.require, absent):
        missed = player.missed_call()
        match = rounds.relieve(replace(match, roster=match.roster.update(missed)), player.id)
        news = News.SITS_OUT if missed.is_left_out else News.PASSED_OVER
        match = match.announce(Notice(news, player.person, by))
    return rounds.begin(match, now)
