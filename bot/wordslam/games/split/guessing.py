"""Guesses, each of which is judged against both words."""

from wordslam.games import moves
from wordslam.games.people import Seat
from wordslam.games.refusal import Refusal, Why
from wordslam.games.split import describing, rounds
from wordslam.games.split.events import Outcome
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.state import Describing, Match


def chat(match: Match, message: moves.Chat, now: float) -> Match:
    if describer := match.describer(message.by.id):
        return describing.chat(match, describer, message, now)
    try:
        return guess(match, message, now)
    except Refusal:
        return match


def guess(match: Match, move: moves.Chat | moves.Guess, now: float) -> Match:
    player = match.roster.require(move.by.id)
    if match.describer(player.id):
        raise Refusal(SplitWhy.DESCRIBER_GUESS)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if player.seat is Seat.WAITING:
        raise Refusal(Why.NEXT_ROUND)
    if not isinstance(match.phase, Describing):
        raise Refusal(SplitWhy.ROUND_NOT_STARTED)
    for describer in match.describers:
        card = describer.card
        if card and not describer.fouled and card.is_guessed_by(move.text, match.language):
            return rounds.win(match, describer, player, Outcome.GUESSED, now)
    return match
