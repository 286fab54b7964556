"""The board in a team's channel."""

from discord import ui

from wordslam.games.cards import Kind
from wordslam.games.slam.views import TeamView
from wordslam.screens.layout import countdown, dot, screen, team_name
from wordslam.screens.slam.phrases import round_name
from wordslam.screens.text import lines, plain, say


def board(view: TeamView, *, reads_chat: bool) -> ui.LayoutView:
    first = view.progress.calls_word
    call = say("board.call", first=dot(first), second=dot(first.other))
    filled = [row for row in view.board.rows if row]
    # Without a marker, a row that wraps on a phone looks like two.
    start = say("board.row") if len(filled) > 1 else ""
    rows = [f"## {start}{' '.join(_card(view, word) for word in row)}" for row in filled]
    if view.opened:
        top = f"-# {round_name(view.progress)} · {call}"
        cards = lines(*rows) or say("board.cleared")
    else:
        top = lines(f"-# {round_name(view.progress)}", f"## {call}")
        legend = view.progress.number == 1 and say(
            "board.legend", **{kind.value: say(f"kind.{kind}") for kind in Kind}
        )
        cards = lines(say("board.waiting"), legend)
    rivals = view.team.other
    overheard = view.overheard and say(
        "board.overheard", team=team_name(rivals), guesses=" · ".join(map(plain, view.overheard))
    )
    how = not overheard and say("board.how_chat" if reads_chat else "board.how_command")
    return screen(top, cards, lines(countdown(view.ends), overheard, how), team=view.team)


def _card(view: TeamView, word: str) -> str:
    # No-break spaces keep a card in one piece when its row wraps on a phone.
    symbol = say(f"kind.{view.deck.card(word).menu.kind}")
    if word == view.board.pointer:
        return say("board.pointed", card=f"{symbol}\N{NO-BREAK SPACE}__{word.upper()}__")
    return f"{symbol}\N{NO-BREAK SPACE}{word.upper()}"
