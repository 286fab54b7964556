"""How a game ended: the players in order, with their points."""

from collections.abc import Iterator, Sequence

from discord import ui

from wordslam.games.split.events import Event, GameOver, results
from wordslam.games.split.views import PublicPlayer, PublicView
from wordslam.screens.common import play_again, why_it_ended
from wordslam.screens.layout import screen
from wordslam.screens.records import medal
from wordslam.screens.split.phrases import ranking
from wordslam.screens.text import capitals, counted, lines, names, plain, say


def game_over(
    game: int, event: GameOver, view: PublicView, tonight: str | None = None, *, words: bool = True
) -> ui.LayoutView:
    """Without `words` it is for when AutoMod blocks one."""
    ranked = ranking(view)
    if winners := sorted(winner.name for winner in event.winners):
        headline = say("split.won" if len(winners) == 1 else "split.shared", names=names(winners))
    else:
        headline = lines(say("game.over"), why_it_ended(event.ending, view.hosting.stopped_by))
    return screen(
        lines(headline, *_places(ranked)),
        lines(tonight, words and _recap(view.log), say("left.invitation")),
        play_again(game, say("button.to_slam")),
    )


def _places(ranked: Sequence[PublicPlayer]) -> Iterator[str]:
    """Players who are level share a line. Unspent cards are named where they decide a place."""
    levels = dict[tuple[int, int], list[str]]()
    for player in ranked:
        levels.setdefault((player.points, len(player.cards)), []).append(player.name)
    place = 1
    for (points, cards), those in levels.items():
        decides = cards and sum(others == points for others, _ in levels) > 1
        parts = (
            f"{medal(place) if points or cards else f'**{place}.**'} **{names(those)}**",
            counted("split_count.points", points),
            *([counted("evening.unspent", cards)] if decides else []),
        )
        yield " · ".join(parts)
        place += len(those)


def _recap(log: Sequence[Event]) -> str | None:
    wins = [(result.win, result.words[0]) for result in results(log) if result.win]
    if not (typed := [(win.clue_words, guessed) for win, guessed in wins if win.clue_words]):
        return None
    count, guessed = min(typed, key=lambda each: each[0])
    name, length = plain(guessed.by.name), counted("split_count.words", count)
    return say("split.shortest", name=name, word=capitals(guessed.word or ""), length=length)
