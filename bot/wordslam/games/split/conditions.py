"""Win conditions: writing them, generating those that nobody wrote, and dealing them."""

from collections.abc import Container, Sequence
from itertools import combinations_with_replacement
from random import Random

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Colour, Condition, in_order
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import CONDITIONS_HELD, CONDITIONS_WRITTEN
from wordslam.games.split.state import Match, Writing

Dots = tuple[Colour, ...]
"""Those of the win conditions that a player has written, one after another."""


def write(game: Writing | Match, dots: Dots, move: do.DotMove) -> Dots:
    if not isinstance(move, do.AddDot):
        return dots[:-1]
    if move.colour not in game.colours:
        raise Refusal(SplitWhy.NO_SUCH_COLOUR)
    if len(dots) == CONDITIONS_WRITTEN * game.length.dots:
        raise Refusal(SplitWhy.CONDITIONS_FULL)
    return (*dots, move.colour)


def write_after_the_deal(match: Match, move: do.DotMove) -> Match:
    """The last player's words start the game, which must not cost anyone their win conditions.

    Each one is shuffled into the deck as it is finished, and can then no longer be erased.
    """
    player, size = match.roster.require(move.by.id), match.length.dots
    if not match.takes_conditions:
        raise Refusal(SplitWhy.WRITING_OVER)
    if isinstance(move, do.EraseDot) and len(player.dots) % size == 0:
        return match
    dots = write(match, player.dots, move)
    match = replace(match, roster=match.roster.update(replace(player, dots=dots)))
    if isinstance(move, do.EraseDot) or len(dots) % size:
        return match
    rng = Random(match.seed)
    deck = [*match.conditions, in_order(dots[-size:])]
    rng.shuffle(deck)
    return replace(match, conditions=tuple(deck), seed=rng.getrandbits(63))


def usable(writing: Writing, dots: Dots) -> Dots:
    """Without the conditions that name the colour of somebody who has left."""
    written = in_conditions(dots, writing.length.dots)
    return tuple(dot for each in written if set(each) <= set(writing.colours) for dot in each)


def five_of(writing: Writing, dots: Dots, rng: Random) -> list[Condition]:
    """What one player adds to the deck: those that they finished, and generated ones."""
    size = writing.length.dots
    five = [in_order(each) for each in in_conditions(dots, size) if len(each) == size]
    while len(five) < CONDITIONS_WRITTEN:
        five.append(_generate(writing.colours, size, rng, unlike=five))
    return five


def in_conditions(dots: Dots, size: int) -> list[Dots]:
    """The last one may be unfinished."""
    return [dots[start : start + size] for start in range(0, len(dots), size)]


def deal(match: Match, user: int) -> Match:
    """Bring a player's hand up to three, with no two alike where the deck allows."""
    while len((player := match.roster.require(user)).conditions) < CONDITIONS_HELD:
        deck = list(match.conditions)
        if not deck:
            rng = Random(match.seed)
            deck = [_generate(match.colours, match.length.dots, rng, unlike=player.conditions)]
            match = replace(match, seed=rng.getrandbits(63))
        drawn = next((each for each in deck if each not in player.conditions), deck[0])
        deck.remove(drawn)
        player = replace(player, conditions=(*player.conditions, drawn))
        match = replace(match, roster=match.roster.update(player), conditions=tuple(deck))
    return match


def _generate(
    colours: Sequence[Colour], size: int, rng: Random, unlike: Container[Condition]
) -> Condition:
    possible = list(combinations_with_replacement(colours, size))
    return rng.choice([each for each in possible if each not in unlike] or possible)
