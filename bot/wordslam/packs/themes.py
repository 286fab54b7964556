"""Keeping a game's words to one theme."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordslam.clues.cards import Pack
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal
from wordslam.packs import bundled
from wordslam.packs.problems import PackProblem


def within(mixed: Pack, names: Sequence[str], theme: Theme | None) -> Pack:
    """The mix of the named packs, with only that theme's words. Only bundled packs have themes."""
    if theme is None:
        return mixed
    tagged = (name for name in names if name in bundled.names())
    themed = {word.text for name in tagged for word in bundled.of_theme(name, theme)}
    if not (words := tuple(word for word in mixed.words if word.text in themed)):
        raise Refusal(PackProblem.NO_WORDS_OF_THEME, pack=bundled.classic(mixed.deck.language))
    return replace(mixed, words=words)
