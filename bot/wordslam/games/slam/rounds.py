"""The course of a match: drawing a card, scoring it, and finding the winner."""

from msgspec.structs import replace

from wordslam.clues.arranging import Arrangement
from wordslam.errors import Refusal
from wordslam.games.lifecycle import Countdown, Ending
from wordslam.games.people import Person, Quote, Seat
from wordslam.games.refusal import Why
from wordslam.games.slam import bot_seats, own_words, panels, scoring, seen
from wordslam.games.slam.events import Call, GameOver, Outcome, Result, RoundCalled, Undone
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Explaining, Match, Over
from wordslam.games.venue import Team


def begin(match: Match, now: float, call: Call = Call.TO_CARD) -> Match:
    """Draw a card for the current round, in place of any that is out, and call its leaders."""
    match = own_words.put_down(_note_timer(match))
    match = replace(
        match,
        roster=bot_seats.in_step(match.roster.admit(Seat.WAITING).past_left_out()),
        spectators=(match.spectators & match.panels) - {p.id for p in match.roster.players},
    )
    if scoring.is_decided(match):
        return end(match, Ending.PLAYED_OUT)
    roster, tiebreaker = match.roster, bool(match.progress.tiebreaker)
    if tiebreaker and (third := match.rules.tiebreak_leader(match.ranking)):
        roster = roster.rotate_to(third)
    easy = any(player.is_new for player in roster.leaders or roster.players)
    if (drawn := match.piles.draw(easy=easy, tiebreaker=tiebreaker)) is None:
        return end(match, Ending.PLAYED_OUT)
    draw, piles = drawn
    roster = bot_seats.able_to_lead(roster, draw.card.words[draw.position], match.deck)
    # A leader whose card is only being replaced has their panel open, and sees the new word there.
    looking = frozenset() if isinstance(match.phase, Over) else match.phase.seen
    looking &= {leader.id for leader in roster.leaders}
    match = replace(match, roster=roster, piles=piles, turn=match.turn + 1)
    phase = own_words.dealt(match, Briefing(draw, draw.position, since=now, seen=looking))
    match = replace(match, phase=phase)
    if (board := match.rules.opening_board(phase.word)) is not None:
        return replace(match, phase=_explaining(match, phase, _clock(match, now)).with_board(board))
    return call_leaders(match, call)


def open_round(match: Match, phase: Briefing, now: float) -> Match:
    match = own_words.put_down(match, played=True)
    return panels.show_word(replace(match, phase=_explaining(match, phase, now)))


def _explaining(match: Match, phase: Briefing, now: float) -> Explaining:
    timer = Countdown.start(seconds, now) if (seconds := match.rules.seconds) else None
    sides = dict.fromkeys(match.roster.teams, Arrangement())
    earlier = frozenset(heard.message for heard in phase.heard)
    author = match.roster.require(phase.author).person if phase.author else None
    return Explaining(
        phase.word, phase.seen, sides, timer, started=now, earlier_messages=earlier, author=author
    )


def replace_card(match: Match, now: float) -> Match:
    return begin(match, now, Call.TO_NEW_CARD)


def call_leaders(match: Match, call: Call = Call.TO_CARD) -> Match:
    leaders = tuple(match.roster.leaders)
    if not (match.roster.people_leading or (leaders and match.rules.has_teams)):
        return panels.show_word(match)
    asked = panels.yet_to_ask(match)
    match = replace(panels.show_word(match), asked_to_open=match.asked_to_open.union(asked))
    return match.announce(RoundCalled(match.progress, leaders, call, match.turn, asked))


def finish(
    match: Match,
    phase: Explaining,
    now: float,
    outcome: Outcome,
    winner: Team | None = None,
    by: Player | None = None,
    guesser: Player | None = None,
    guess: Quote | None = None,
) -> Match:
    """Give the card to the winner, if any, and go on to the next round or the end."""
    leaders = match.roster.leaders
    points = match.rules.worth(phase.board)
    result = Result(
        match.progress,
        phase.word,
        outcome,
        winner,
        by,
        leaders=tuple(leader.id for leader in leaders),
        boards={team: side.board for team, side in phase.sides.items()},
        score=scoring.scored(match, winner, guesser, points) if winner else match.score,
        guesser=guesser,
        led_by=next((leader for leader in leaders if leader.team is winner), None),
        seconds=None if phase.started is None else round((phase.said or now) - phase.started, 1),
        points=points,
        guess=guess,
        author=phase.author,
    )
    could_score = {team: tuple(p.id for p in seen.guessers(match, team)) for team in phase.sides}
    match = replace(match.announce(result), roster=match.roster.rotate(), could_score=could_score)
    match = begin(match, now)
    if isinstance(match.phase, Briefing):
        return replace(match, phase=replace(match.phase, heard=phase.heard))
    return match


def undo(match: Match, by: Person, now: float) -> Match:
    """Take back the last result. Its leaders play that round again with a new card."""
    if (last := match.open_result) is None:
        raise Refusal(Why.NOTHING_TO_UNDO)
    roster = match.roster
    for leader in last.leaders:
        roster = roster.rotate_to(leader)
    undone = Undone(last.progress, by, match.score_after(match.results[:-1]))
    return begin(replace(match, roster=roster).announce(undone), now)


def end(match: Match, ending: Ending) -> Match:
    in_front = match.rules.in_front(match.ranking) if ending is Ending.PLAYED_OUT else ()
    winners = tuple(map(match.roster.require, in_front))
    match = replace(own_words.put_down(_note_timer(match)), phase=Over(ending), pause=None)
    # Panels close with the game, and an undo may yet reopen it.
    match = replace(match, panels=frozenset(), asked_to_open=frozenset())
    return match.announce(GameOver(ending, match.score, winners, match.best, match.best_of))


def _note_timer(match: Match) -> Match:
    """The boards of a round that ends on a running timer must stop showing it."""
    timed = isinstance(match.phase, Explaining) and isinstance(match.phase.timer, Countdown)
    return replace(match, outdated_board=match.turn) if timed else match


def _clock(match: Match, now: float) -> float:
    """The time on the match's clocks, which stand still during a pause."""
    return match.pause.at if match.pause else now
