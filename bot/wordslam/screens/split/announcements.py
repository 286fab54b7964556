"""Messages that are posted once: a word is guessed, a clue is a foul, a game is won."""

from collections.abc import Sequence

from discord import ui

from wordslam.games.split.events import (
    Described,
    Event,
    Fouled,
    GameOver,
    News,
    Notice,
    Result,
    Undone,
    points,
    results,
)
from wordslam.games.split.views import PublicView
from wordslam.screens.common import open_cards, play_again, why_it_ended
from wordslam.screens.layout import screen
from wordslam.screens.split import phrases
from wordslam.screens.text import counted, lines, names, plain, say, word

PINGED = {News.JOINED, News.REMINDED, News.WARNED, News.FOUL_UNDONE}
_WITH_CARDS = {News.JOINED, News.REMINDED, News.FOUL_UNDONE}


def result(event: Result, view: PublicView, number: int, *, words: bool = True) -> ui.LayoutView:
    """`number` is its place in the log. Without `words` it is for when AutoMod blocks one."""

    def spelled(described: Described) -> str:
        shown = word(described.word.upper()) if words and described.word else "…"
        return f"{phrases.symbols([described.colour])} {shown}"

    if win := event.win:
        guessed, *others = event.words
        name = plain(win.guesser.name)
        headline = f"# {spelled(guessed)}"
        how = say(f"split_outcome.{event.outcome}", name=name)
        claims = [say("split.claimed", name=name, dots=phrases.symbols(c)) for c in win.claimed]
    else:
        others, claims, how = list(event.words), [], None
        headline = say(f"split_outcome.{event.outcome}")
    # A word that its describer keeps is secret, and the next call says that it is kept.
    rest = (say("split.lost", name=plain(o.by.name), word=spelled(o)) for o in others if o.word)
    return screen(lines(headline, how, *claims, *rest, _score(view, number)))


def undone(event: Undone, view: PublicView, number: int) -> ui.LayoutView:
    what = say("split.undone", name=plain(event.by.name), round=event.number)
    return screen(lines(what, _score(view, number)))


def fouled(event: Fouled) -> ui.LayoutView:
    return screen(say("split.fouled", user=event.player.id, foul=say(f"split_foul.{event.foul}")))


def notice(game: int, event: Notice) -> ui.LayoutView:
    news, player = event.news, event.player
    name = f"<@{player.id}>" if news in PINGED else f"**{plain(player.name)}**"
    by = event.by and plain(event.by.name)
    line = say(f"split_news_by.{news}" if by else f"split_news.{news}", name=name, by=by)
    return screen(line, open_cards(game) if news in _WITH_CARDS else None)


def game_over(game: int, event: GameOver, view: PublicView, *, words: bool = True) -> ui.LayoutView:
    ranked = phrases.ranking(view)
    if winners := sorted(winner.name for winner in event.winners):
        on_points = sum(player.points == ranked[0].points for player in ranked)
        headline = lines(
            say("split.won" if len(winners) == 1 else "split.shared", names=names(winners)),
            on_points > len(winners) and say("split.tiebreak"),
        )
    else:
        headline = lines(say("game.over"), why_it_ended(event.ending, view.hosting.stopped_by))
    return screen(
        headline,
        lines(*map(phrases.standing, ranked)),
        _recap(view.log) if words else None,
        play_again(game, say("button.to_slam")),
    )


def _score(view: PublicView, number: int) -> str:
    return phrases.score_line(view.players, points(view.log[: number + 1]))


def _recap(log: Sequence[Event]) -> str:
    wins = [(result.win, result.words[0]) for result in results(log) if result.win]
    typed = [(win.clue_words, guessed) for win, guessed in wins if win.clue_words]
    recap = []
    if wins:
        win, guessed = min(wins, key=lambda each: each[0].seconds)
        name, seconds = plain(win.guesser.name), max(1, round(win.seconds))
        recap.append(say("split.fastest", name=name, word=_loud(guessed), seconds=seconds))
    if typed:
        count, guessed = min(typed, key=lambda each: each[0])
        name, length = plain(guessed.by.name), counted("split_count.words", count)
        recap.append(say("split.shortest", name=name, word=_loud(guessed), length=length))
    return lines(*recap)


def _loud(described: Described) -> str:
    return word((described.word or "").upper())
