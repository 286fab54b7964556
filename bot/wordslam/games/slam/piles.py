"""Making guess cards from a pack's words, and drawing them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.cards import GuessCard, Level, Word, freshest
from wordslam.games.slam.settings import Difficulty

WORDS_PER_CARD = 6
TIEBREAKERS = 3
_GREEN_CARDS = 10
# Enough for tiebreakers and replaced cards, without saving a whole pack at every move.
_UNUSED_CARDS = 20


class Draw(Struct, frozen=True):
    card: GuessCard
    die: int

    @property
    def position(self) -> int:
        return _position(self.die, len(self.card.words))


class Piles(Struct, frozen=True):
    main: tuple[GuessCard, ...]
    easy: tuple[GuessCard, ...]
    """A mixed group's second pile, for rounds that a new player leads."""
    unused: tuple[GuessCard, ...]
    set_aside: int
    """The die on the card set aside at the start."""

    @classmethod
    def none(cls) -> Self:
        return cls((), (), (), set_aside=1)

    def draw(self, *, easy: bool = False, tiebreaker: bool = False) -> tuple[Draw, Self] | None:
        order = ["easy", "main"] if easy else ["main", "easy"]
        order.insert(0 if tiebreaker else 2, "unused")
        for name in order:
            if pile := getattr(self, name):
                card, *rest = pile
                die = rest[0].die if rest and name != "unused" else self.set_aside
                return Draw(card, die), replace(self, **{name: tuple(rest)})
        return None

    def selected(self) -> set[str]:
        """The words that the dice will select from the guess piles."""
        return {
            card.words[_position(die, len(card.words))].text
            for pile in (self.main, self.easy)
            for card, die in zip(pile, [*(c.die for c in pile[1:]), self.set_aside], strict=False)
        }

    @property
    def cards(self) -> tuple[GuessCard, ...]:
        return (*self.main, *self.easy, *self.unused)

    def with_words(self, words: Callable[[GuessCard], tuple[Word, ...]]) -> Self:
        """With these words on each card. A card that is left with none goes."""
        main, easy, unused = (
            tuple(replace(card, words=faces) for card in pile if (faces := words(card)))
            for pile in (self.main, self.easy, self.unused)
        )
        return replace(self, main=main, easy=easy, unused=unused)

    def redrawn(self, words: Sequence[Word], last_played: Mapping[str, float], rng: Random) -> Self:
        """With a word of its level in each word's place. Its own come back only if need be."""
        own = {word.text: word for card in self.cards for word in card.words}
        others = _stock([word for word in words if word.text not in own], last_played, rng)
        again = _stock(list(own.values()), {}, rng)
        stock = {level: iter(others[level] + again[level]) for level in Level}
        return self.with_words(lambda card: tuple(next(stock[word.level]) for word in card.words))


def deal(
    words: Sequence[Word],
    difficulty: Difficulty,
    rounds: int,
    last_played: Mapping[str, float],
    rng: Random,
) -> Piles:
    """Make the cards so that each die selects a word that has gone longest without being played."""
    mixed = difficulty is Difficulty.MIXED
    wanted_main = recipe(Difficulty.EXPERT if mixed else difficulty, rounds)
    wanted_easy = recipe(Difficulty.EASY, rounds) if mixed else []

    stock = _stock(words, last_played, rng)
    size = _card_size(stock, len(wanted_main) + len(wanted_easy) + TIEBREAKERS)
    available = Counter({level: len(stock[level]) // size for level in Level})

    main, easy = _allot(wanted_main, available), _allot(wanted_easy, available)
    rng.shuffle(main)
    rng.shuffle(easy)
    unused = _allot(rng.choices(wanted_easy or wanted_main, k=_UNUSED_CARDS), available)

    # The freshest words go where a die will point; whatever is left fills the cards up.
    selected = [[stock[level].pop(0) for level in pile] for pile in (main, easy, unused)]
    set_aside = rng.randint(1, WORDS_PER_CARD)

    def make(pile: list[Word], *, in_order: bool = True) -> tuple[GuessCard, ...]:
        backs = [rng.randint(1, WORDS_PER_CARD) for _ in pile]
        dice = [*backs[1:], set_aside] if in_order else [set_aside] * len(pile)
        cards = []
        for word, back, die in zip(pile, backs, dice, strict=False):
            faces = [stock[word.level].pop(0) for _ in range(size - 1)]
            faces.insert(_position(die, size), word)
            cards.append(GuessCard(tuple(faces), back))
        return tuple(cards)

    return Piles(make(selected[0]), make(selected[1]), make(selected[2], in_order=False), set_aside)


def deal_in_order(
    words: Sequence[Word],
    levels: Sequence[Level],
    last_played: Mapping[str, float],
    rng: Random,
    size: int = 1,
) -> Piles:
    """One pile with a card for each of these levels. Every die selects a card's first word."""
    stock = _stock(words, last_played, rng)
    size = min(size, _card_size(stock, len(levels)))
    available = Counter({level: len(stock[level]) // size for level in Level})
    firsts = [stock[level].pop(0) for level in _allot(levels, available)]
    cards = ((word, *(stock[word.level].pop(0) for _ in range(size - 1))) for word in firsts)
    return replace(Piles.none(), main=tuple(GuessCard(faces, die=1) for faces in cards))


def _stock(
    words: Sequence[Word], last_played: Mapping[str, float], rng: Random
) -> dict[Level, list[Word]]:
    """Each level's words, from the one that has gone longest without being played."""
    in_order = freshest(words, last_played, rng)
    return {level: [word for word in in_order if word.level is level] for level in Level}


def _position(die: int, size: int) -> int:
    return (die - 1) % size


def recipe(difficulty: Difficulty, cards: int) -> list[Level]:
    """The level of each card in a guess pile, easiest first."""
    lower, upper, share = {
        Difficulty.INTRO: (Level.BEGINNER, Level.BEGINNER, cards),
        Difficulty.EASY: (Level.BEGINNER, Level.EASY, min(cards, _GREEN_CARDS)),
        Difficulty.EXPERIENCED: (Level.EASY, Level.EXPERIENCED, cards // 2),
        Difficulty.EXPERT: (Level.EXPERIENCED, Level.EXPERT, cards // 2),
    }[difficulty]
    return [lower] * share + [upper] * (cards - share)


def _card_size(stock: Mapping[Level, Sequence[Word]], cards: int) -> int:
    """A small pack's cards carry fewer spare words."""
    for size in range(WORDS_PER_CARD, 1, -1):
        if sum(len(words) // size for words in stock.values()) >= cards:
            return size
    return 1


def _allot(wanted: Sequence[Level], available: Counter[Level]) -> list[Level]:
    """Take each card from its level or, where that has run short, from the nearest."""
    taken = []
    for wish in wanted:
        if left := [level for level in Level if available[level]]:
            level = min(left, key=lambda level: abs(level.rank - wish.rank))
            available[level] -= 1
            taken.append(level)
    return taken
