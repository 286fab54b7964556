"""The demo's players. Each knows only what their own seat shows."""

from dataclasses import dataclass, field
from random import Random

from simcord import ChannelHandle, InteractionResult, MemberActor

from wordslam.clues import guesser
from wordslam.clues.board import Board
from wordslam.clues.cards import Pack
from wordslam.demo.reading import Screen, seen_by
from wordslam.steps import at_once
from wordslam.words.folding import fold

CARDS_A_TURN = 2
_PATIENCE = 8
# How many of their best ideas a guesser picks among, turn by turn. It gives a person a chance.
_DOUBT = (15, 6, 3)


@dataclass
class Seat:
    member: MemberActor
    home: ChannelHandle
    room: ChannelHandle

    def panel(self) -> Screen | None:
        """The private panel, if this player leads."""
        return next((s for s in reversed(seen_by(self.member, self.home)) if s.secret), None)

    def board(self) -> Screen:
        return next(s for s in reversed(seen_by(self.member, self.room)) if s.is_board)

    async def press(self, label: str) -> InteractionResult | None:
        """A button of the panel, or one under More."""
        if (panel := self.panel()) and label not in panel.buttons and "More" in panel.buttons:
            await self.member.click(panel.message, label="More")
        if (panel := self.panel()) and label in panel.buttons:
            return await self.member.click(panel.message, label=label)
        return None


class Vocabulary:
    """How scripted players think: they know how each word of the pack might be explained."""

    def __init__(self, pack: Pack) -> None:
        self._clues = {fold(word.text): word.clue for word in pack.words}
        self.guesser = at_once(guesser.prepare(pack.deck.language, pack.words))

    def explain(self, word: str) -> list[str]:
        """A clue a card at a time, each with the slash that comes before it."""
        return [
            card.replace("/", "/ ") for card in self._clues[fold(word)].replace("/ ", "/").split()
        ]


@dataclass
class Scripted:
    seat: Seat
    vocabulary: Vocabulary
    rng: Random
    tried: set[str] = field(default_factory=set)

    async def lead(self, turn: int, word: str) -> None:
        cards = self.vocabulary.explain(word)[turn * CARDS_A_TURN :][:CARDS_A_TURN]
        if cards:
            await self.seat.member.slash(self.seat.home, "place", cards=" ".join(cards))
        elif turn >= _PATIENCE:
            await self.seat.press("Give up")

    async def guess(self, turn: int, *, doubtful: bool) -> str | None:
        doubt = _DOUBT[turn] if doubtful and turn < len(_DOUBT) else 1
        board = Board((tuple(self.seat.board().cards),))
        if not (ideas := self.vocabulary.guesser.guesses(board, self.tried, count=doubt)):
            return None
        word = self.rng.choice(ideas)
        self.tried.add(word)
        await self.seat.member.send(self.seat.room, word)
        return word
