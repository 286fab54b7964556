"""What a team leader can do: get ready, lay out cards, and bring the round to an end."""

from msgspec.structs import replace

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.lifecycle import Countdown
from wordslam.games.refusal import Why
from wordslam.games.slam import clock, panels, reference_clue, rounds, spoken
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Outcome
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Explaining, Match, Over, Proposal, Side

_UNDO_DEPTH = 20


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
            if bot_leads and not reference_clue.can_be_laid(picked.word, match.deck):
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
        case do.BoardMove():
            side = _arrange(phase.sides[team], move, match.deck, phase.word)
            phase = replace(phase, sides={**phase.sides, team: side})
        case do.Browse(needs_cards=True) if not phase.sides[team].board.words:
            raise Refusal(BoardWhy.BOARD_EMPTY)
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


def _arrange(side: Side, move: do.BoardMove, deck: Deck, secret: Word) -> Side:
    match move:
        case do.TakeBack() if not side.earlier:
            raise Refusal(BoardWhy.NOTHING_TO_TAKE_BACK)
        case do.TakeBack():
            return Side(side.earlier[-1], side.earlier[:-1], side.opened)
        case do.Place(text=text) | do.Retype(text=text):
            adds = isinstance(move, do.Place)
            meant = notation.interpret(text, deck, side.board if adds else None, secret=secret)
            if not meant.parts and (adds or text.strip()):
                raise Refusal(BoardWhy.NO_CARDS_GIVEN)
            if meant.substitutions:
                return replace(side, offer=meant)
            board = meant.board(deck)
        case do.PickInstead(index=index, word=word) if side.offer:
            return replace(side, offer=side.offer.pick(index, word, deck))
        case do.PlaceOffer() if side.offer:
            board = side.offer.board(deck)
        case do.PickInstead() | do.PlaceOffer() | do.DropOffer():
            board = side.board
        case _:
            board = _rearranged(side.board, move, deck)
    if board == side.board:
        return replace(side, offer=None)
    return Side(board, (*side.earlier, side.board)[-_UNDO_DEPTH:], side.opened or bool(board.words))


def _rearranged(board: Board, move: do.BoardMove, deck: Deck) -> Board:
    match move:
        case do.PickCard(word=word) if word in board.words:
            return board.point(word)
        case do.PickCard(word=word):
            return notation.read(word, deck, onto=board)
        case _ if not board.words:
            raise Refusal(BoardWhy.BOARD_EMPTY)
        case do.Point(word=word):
            return board.point(word or board.words[-1])
        case do.Remove(word=word):
            return board.remove(word)
        case do.Shift(word=word, later=later):
            return board.shift(word, later=later)
    assert isinstance(move, do.NewRow)
    return board.new_row()
