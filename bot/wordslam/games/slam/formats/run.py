"""What drop-in runs share: no lobby and no seats, three lives, and words that grow harder."""

from collections.abc import Sequence

from wordslam.clues.cards import Level
from wordslam.errors import Refusal
from wordslam.games.attendance import NO_HOST
from wordslam.games.people import Actor, Person, Seating
from wordslam.games.refusal import Why
from wordslam.games.slam import piles
from wordslam.games.slam.formats.base import Deal, OpenToAll, P
from wordslam.games.slam.settings import Difficulty
from wordslam.games.tally import DROP_IN
from wordslam.games.venue import Venue

LIVES = 3
_WORDS_A_LEVEL = 5
_LADDER = (Level.BEGINNER, *Level)
"""A run climbs it from the step of its difficulty, and stays on the last."""
_FIRST_STEP = {Difficulty.INTRO: 0, Difficulty.EXPERIENCED: 2, Difficulty.EXPERT: 3}


class Run(OpenToAll):
    headcounts = range(0)
    record = DROP_IN
    has_lobby = False
    replaceable_after = 2 * 60
    why_channel_is_taken = Why.RUN_UNDER_WAY
    why_not_seated = Why.NO_SEATS
    words_per_card = 1

    def next_host(self, successor: int) -> int:
        """A run has no players to pass the role to, so it goes on with moderators alone."""
        return NO_HOST

    def check_join(self) -> None:
        raise Refusal(Why.NO_SEATS)

    def require_part(self, roster: Seating[P], by: Actor) -> None:
        roster.require_host(by)

    def keeps_panels_open(self, venue: Venue) -> bool:
        return True

    def pile_size(self, headcount: int) -> int:
        """The pile is saved at every move, which is why a run has an end at all."""
        return 200 // self.words_per_card

    def deal(self, deal: Deal) -> tuple[piles.Piles, Difficulty]:
        words, difficulty, _, rounds, last_played, rng = deal
        ladder = _LADDER[_FIRST_STEP.get(difficulty, 1) :]
        levels = [ladder[min(n // _WORDS_A_LEVEL, len(ladder) - 1)] for n in range(rounds)]
        return piles.deal_in_order(words, levels, last_played, rng, self.words_per_card), difficulty

    def with_own_points(self, people: Sequence[Person]) -> Sequence[Person]:
        """They are worked out from the results, as any number of people may score."""
        return ()

    def ends_early(self, missed: int) -> bool:
        return missed >= LIVES

    def stayed_to_the_end(self, roster: Seating[P], user: int) -> bool:
        return True

    def score_of(self, *, together: int, own: int, by_guessing: int) -> int:
        return by_guessing

    def channel_record(self, guessed: int, earlier: int | None) -> int:
        return max(guessed, earlier or 0)
