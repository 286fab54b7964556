"""A pack's words together with the clues that a server has kept for them."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from wordslam.clues.cards import Pack, Word
from wordslam.clues.notation import reference
from wordslam.steps import Steps
from wordslam.store.kept_clues import Kept
from wordslam.words.languages import word_key

Combine: TypeAlias = Callable[[Word, Sequence[Kept]], Word]


def in_turn(word: Word, kept: Sequence[Kept]) -> Word:
    """For play: all of its clues, the least recently used first."""
    used_at = {word.clue: max(each.pack_clue_used_at for each in kept)} if word.clue else {}
    used_at |= {each.clue: each.used_at for each in kept}
    first, *others = sorted(used_at, key=used_at.__getitem__)
    return replace(word, clue=first, other_clues=tuple(others))


def best(word: Word, kept: Sequence[Kept]) -> Word:
    """For a file, which has one clue a word. The pack's own stays, or the file would lose it."""
    return replace(word, clue=word.clue or kept[0].clue)


def added(pack: Pack, kept: Mapping[str, Sequence[Kept]], how: Combine) -> Steps[Pack]:
    """A clue that needs another pack's cards is left out."""
    if not kept:
        return pack
    words, deck = [], pack.deck
    for word in pack.words:
        its = kept.get(word_key(word.text, deck.language), ())
        fitting = [each for each in its if all(map(deck.has, reference(each.clue).words))]
        words.append(how(word, fitting) if fitting else word)
        yield
    return replace(pack, words=tuple(words))
