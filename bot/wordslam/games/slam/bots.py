"""What a bot does in its seat. Like anyone, it gets a player's view and makes a player's moves."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from wordslam.clues import edits, laying
from wordslam.clues.guesser import Guesser, Skill
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.slam import moves as do
from wordslam.games.slam.formats.bot_led import CARD_EVERY
from wordslam.games.slam.panel_views import DeskView
from wordslam.games.slam.views import GuesserView
from wordslam.games.venue import Team

# With its whole clue down and no right guess, it proposes the timer, or the round might never end.
_SECONDS_UNTIL_TIMER = 30
# A person has to think of a clue and find its cards, so a bot takes time over its first card too.
_SECONDS_A_CARD_IN_A_RACE = {Skill.GENTLE: 20.0, Skill.NORMAL: 12.0, Skill.SHARP: 6.0}


class Intent(NamedTuple):
    seconds: float
    """To wait, from the last change of its board."""
    move: moves.Move


def lead(by: Actor, view: DeskView, racing: Skill | None = None) -> Intent | None:
    """Lay one of the word's clues a card at a time. `racing` is its skill against a person."""
    if view.giving_up - {view.team}:
        return Intent(0, do.GiveUp(by, turn=view.turn))
    word, laid = view.secret, len(view.board.words)
    if word.other_clues and view.team is Team.ORANGE and not racing:
        # Blue's bot lays the first.
        word = replace(word, clue=word.other_clues[0])
    if laying.can_be_laid(word, view.deck):
        # It may have taken over a board from somebody who left.
        laid = laid if view.board == laying.first_cards(word, laid) else 0
        if (board := laying.first_cards(word, laid + 1)) != view.board:
            seconds = CARD_EVERY if view.board.words else 0
            seconds = _SECONDS_A_CARD_IN_A_RACE[racing] if racing else seconds
            return Intent(seconds, do.Arrange(by, edits.Lay(board), turn=view.turn))
    if view.time_left or view.proposals:
        return None
    return Intent(_SECONDS_UNTIL_TIMER, do.AskForTimer(by, turn=view.turn))


def guess(
    by: Actor, view: GuesserView, guesser: Guesser, skill: Skill, never: Iterable[str] = ()
) -> moves.Guess | None:
    best = guesser.guesses(view.board, view.heard, skill, count=1, never=never)
    return moves.Guess(by, view.channel, best[0]) if best else None
