"""What a leader types in a hurry, made into cards. docs/meaning.md gives the rules."""

from collections.abc import Sequence

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.interpretation import Cards, Interpretation, Reason, Substitution, faces
from wordslam.clues.notation import MARKS, NEW_ROW
from wordslam.clues.terms import Term, TermReader

_ALTERNATIVES = 3


def interpret(
    text: str, deck: Deck, onto: Board | None = None, *, secret: Word | None
) -> Interpretation:
    """Lay the cards that are beyond doubt, and offer some for the other words."""
    reader, onto = TermReader(deck, secret), onto or Board()
    terms = reader.terms(text)
    down = {face: card for card in onto.words for face in deck.card(card).words}
    laid: dict[str, str] = {}
    parts: dict[int, Sequence[str | Substitution]] = {}
    # A card that is named outright comes first, wherever it stands.
    for at, term in sorted(enumerate(terms), key=lambda each: not each[1].is_named):
        # Naming a card that was down before turns it, which would part it from its denial.
        taken = laid if term.is_named and not term.is_denied else down | laid
        free = tuple(card for card in term.cards if card not in taken)
        # Of BIG PLANT for a tree, PLANT would do alone, and BIG would not.
        if free != term.cards and (term.is_denied or term.cards[-1] in taken):
            free = ()
        in_the_way = next(filter(None, map(taken.get, reversed(term.cards))), None)
        parts[at] = _parts(term, free, in_the_way)
        laid |= {face: card for card in free for face in deck.card(card).words}
    return Interpretation(onto, tuple(part for at in sorted(parts) for part in parts[at]))


def _parts(term: Term, free: Cards, taken: str | None) -> Sequence[str | Substitution]:
    if term.typed in MARKS:
        return [term.typed]
    if term.is_secret:
        return [Substitution("", Reason.SECRET)]
    if taken and not free:
        reason = Reason.TAKEN if taken in term.cards else Reason.OTHER_SIDE
        return [Substitution(term.typed, reason, taken=taken)]
    if term.is_named:
        return free
    others = (cards for cards in term.near if not set(cards) <= set(term.cards))
    alternatives = (*[free] * bool(free), *others)[:_ALTERNATIVES]
    return [Substitution(term.typed, alternatives=alternatives, chosen=free)]


def complete(text: str, deck: Deck, secret: Word) -> list[str]:
    """Ways to finish the last word of `text`. They hold deck words only, never what was typed."""
    meant = interpret(text, deck, secret=secret)
    if any(word.reason is Reason.SECRET for word in meant.substitutions):
        return []
    unfinished = notation.unfinished_word(text)
    before = interpret(text.removesuffix(unfinished), deck, secret=secret).board(deck)
    taken = faces(before.words, deck)
    words = TermReader(deck, secret).completions(unfinished)
    boards = [before.place(word, deck) for word in words if word not in taken]
    # Enter takes the first suggestion: what the text would lay, unless its last word is in doubt.
    last = meant.parts[-1] if unfinished and meant.parts else None
    in_doubt = isinstance(last, Substitution) and not (last.chosen or last.taken)
    if (board := meant.board(deck)).words and not (in_doubt and boards):
        boards.insert(0, board)
    start = f"{NEW_ROW} " if notation.tokens(text)[:1] == [NEW_ROW] else ""
    return list(dict.fromkeys(start + notation.write(board) for board in boards))
