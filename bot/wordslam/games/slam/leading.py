"""What a team leader can do: get ready, lay out cards, and bring the round to an end."""

from msgspec.structs import replace

from wordslam.clues import arranging, laying
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.lifecycle import Countdown
from wordslam.games.refusal import Why
from wordslam.games.slam import clock, panels, rounds, spoken
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Explaining, Match, Over, Proposal


def look(match: Match, user: int) -> Match:
    """A leader who opens their panel has seen the word."""
    if user not in match.spectators:
        match.roster.require(user)
    match = panels.opened(match, user)
    phase = match.phase
    # A teammate who has taken over is not shown the word during a pause. They can then go back to
    # guessing if the leader who left returns.
    may_look = isinstance(phase, Briefing) or not match.pause
    if isinstance(phase, Over) or not match.roster.leads(user) or not may_look:
        return match
    if isinstance(phase, Explaining):
        phase = replace(phase, recalled=None)
    return replace(match, phase=replace(phase, seen=phase.seen | {user}))


def step(match: Match, move: moves.PanelMove, now: float) -> Match:
    leader = match.roster.require(move.by.id)
    outdated = move.turn not in (None, match.turn)
    if not match.roster.leads(leader.id):
        raise Refusal(Why.STALE if outdated else Why.NOT_LEADER, room=match.venue.room(leader.team))
    if outdated and isinstance(move, moves.Ready):
        return look(match, leader.id)
    if outdated:
        raise Refusal(Why.STALE)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if isinstance(match.phase, Briefing):
        return _brief(match, match.phase, leader, move, now)
    match = look(match, leader.id)
    assert isinstance(match.phase, Explaining)
    return _explain(match, match.phase, leader, move, now)


def _brief(
    match: Match, phase: Briefing, leader: Player, move: moves.PanelMove, now: float
) -> Match:
    match move:
        case do.PickWord(position=position) if not 0 <= position < len(phase.draw.card.words):
            raise Refusal(Why.STALE)
        case do.PickWord(position=position) if position != phase.position:
            picked = Briefing(phase.draw, position, since=now, seen=phase.seen)
            bot_leads = any(other.bot for other in match.roster.leaders)
            if bot_leads and not laying.can_be_laid(picked.word, match.deck):
                raise Refusal(Why.BOT_CANNOT_LEAD)
            return look(replace(match, phase=picked), leader.id)
        case moves.Ready(position=None | phase.position) if leader.id in phase.seen:
            ready = phase.ready | {leader.id}
            match = replace(match, roster=match.roster.update(replace(leader, passed_over=0)))
            if any(other.id not in ready for other in match.roster.people_leading):
                # From the first Ready on, somebody is waiting.
                waiting = phase if phase.ready else phase.called_at(now)
                return replace(match, phase=replace(waiting, ready=ready))
            return rounds.open_round(match, phase, now)
        case moves.Ready() | do.PickWord():
            return look(match, leader.id)
    raise Refusal(Why.ROUND_NOT_STARTED)


def _explain(
    match: Match, phase: Explaining, leader: Player, move: moves.PanelMove, now: float
) -> Match:
    team = leader.team
    match move:
        case moves.TheySaidIt(guesser=named):
            return spoken.they_said_it(match, phase, leader, named, now)
        case _ if phase.said:
            raise Refusal(Why.ALREADY_SAID)
        case do.Arrange(edit=edit):
            side = arranging.apply(phase.sides[team], edit, match.deck, phase.word)
            phase = replace(phase, sides={**phase.sides, team: side})
        case do.GiveUp() if {team, *phase.giving_up} == set(match.roster.teams):
            return rounds.finish(match, phase, now, Outcome.GAVE_UP)
        case do.GiveUp():
            phase = replace(phase, giving_up=frozenset({team}))
        case do.PlayOn():
            phase = replace(phase, giving_up=phase.giving_up - {team})
        case do.AskForTimer() | do.DeclineTimer() if isinstance(phase.timer, Countdown):
            raise Refusal(Why.TIMER_RUNNING)
        case do.AskForTimer() if phase.timer is None:
            proposal = Proposal(team, now + clock.TIME_TO_OBJECT)
            phase = replace(phase, timer=proposal, proposals=phase.proposals + 1)
        case do.AskForTimer() if isinstance(phase.timer, Proposal) and phase.timer.by is not team:
            phase = clock.start_timer(phase, now)
        case do.DeclineTimer():
            phase = replace(phase, timer=None)
        case do.PickWord():
            raise Refusal(Why.ROUND_STARTED)
    return replace(match, phase=phase)
