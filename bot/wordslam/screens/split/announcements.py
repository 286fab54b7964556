"""Messages that are posted once: a word is guessed, a clue is a foul, a call is mended."""

from discord import ui

from wordslam.games.split.events import (
    Described,
    Fouled,
    HandedOver,
    News,
    Notice,
    Result,
    Undone,
    Win,
    points,
)
from wordslam.games.split.views import PublicView
from wordslam.screens import wrong_call
from wordslam.screens.common import open_cards
from wordslam.screens.layout import screen
from wordslam.screens.split import phrases
from wordslam.screens.text import capitals, lines, plain, say

PINGED = {News.JOINED, News.REMINDED, News.WARNED, News.FOUL_UNDONE}
_WITH_CARDS = {News.JOINED, News.REMINDED, News.FOUL_UNDONE}


def result(
    game: int,
    event: Result,
    view: PublicView,
    number: int,
    *,
    is_last: bool = True,
    words: bool = True,
) -> ui.LayoutView:
    """`number` is its place in the log. Without `words` it is for when AutoMod blocks one."""

    def spelled(described: Described) -> str:
        shown = capitals(described.word) if words and described.word else "…"
        return f"{phrases.symbols([described.colour])} {shown}"

    if win := event.win:
        guessed, *others = event.words
        name = plain(win.guesser.name)
        headline = f"# {spelled(guessed)}"
        quote = words and wrong_call.quoted(win.guess)
        how, claims = lines(say(f"split_outcome.{event.outcome}", name=name), quote), _claims(win)
    else:
        others, claims, how = list(event.words), [], ""
        headline = say(f"split_outcome.{event.outcome}")
    # A word that its describer keeps is secret, and the next call says that it is kept.
    rest = (say("split.lost", name=plain(o.by.name), word=spelled(o)) for o in others if o.word)
    return screen(
        lines(headline, how, *claims, *rest, _score(view, number)),
        wrong_call.button(game, number) if is_last else None,
    )


def handed_over(event: HandedOver, view: PublicView, number: int) -> ui.LayoutView:
    win, answer = event.result.win, event.result.words[0].word
    assert win
    what = wrong_call.handed_over(event.by, answer or "", plain(win.guesser.name))
    return screen(lines(what, *_claims(win), _score(view, number)))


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


def _claims(win: Win) -> list[str]:
    name = plain(win.guesser.name)
    return [say("split.claimed", name=name, dots=phrases.symbols(c)) for c in win.claimed]


def _score(view: PublicView, number: int) -> str:
    return phrases.score_line(view.players, points(view.log[: number + 1]))
