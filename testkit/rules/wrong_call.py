"""Wrong call, for random games of either kind."""

from contextlib import suppress

from testkit.rules.slam import MODERATOR
from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.wrong_call import HandOver, Replay, key


def wrong_calls(game, which, replay):
    """A moderator's move for each result that can be changed."""
    for place in range(len(game.log)):
        with suppress(Refusal):
            if (takers := rules.remedies(game, MODERATOR, place).takers) and not replay:
                yield HandOver(MODERATOR, place, key(takers[which % len(takers)]))
            else:
                yield Replay(MODERATOR, place)
