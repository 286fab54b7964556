"""The leader's desk during a round: its pages, its Type box, and the guesses that go with it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from discord import ButtonStyle, SelectOption, TextStyle, ui

from wordslam.clues import notation
from wordslam.clues.board import Board
from wordslam.clues.cards import Menu
from wordslam.games.slam.views import DeskView, Guessed
from wordslam.games.venue import Team
from wordslam.private_api import Payload, payloads, prebuilt
from wordslam.screens.clock import time_left
from wordslam.screens.common import pick_player
from wordslam.screens.controls import Controls
from wordslam.screens.languages import speaking, spoken
from wordslam.screens.layout import dot, form, in_menus, screen, team_name
from wordslam.screens.slam import controls, deck, offer
from wordslam.screens.slam.phrases import board_line, secret_heading, side
from wordslam.screens.text import lines, plain, say

_LATEST_ON_DESK = 4
_LONGEST_BOARD = 300
_MOST_TURNED = 2
_TYPE_BOX_LENGTH = 2000


def draw(game: int, view: DeskView, page: str | None) -> ui.LayoutView:
    """A page that `controls` does not name is the board's editor, on that card if it is there."""
    if view.said:
        return who_said_it(game, view)
    if page == controls.DECK_PAGE:
        return all_cards(game, view)
    if page is not None and view.board.words:
        return editor(game, view, page)
    if view.offer and offer.is_open(view):
        return offered_board(game, view, view.offer)
    return desk(game, view)


def receipt(view: DeskView) -> str:
    """The answer to `/place`, when the desk itself is redrawn where it is."""
    return lines(_board(view.board), *_turned(view.turned), offer.notes(view))


def desk(game: int, view: DeskView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    latest = view.guesses[-_LATEST_ON_DESK:]
    hints = deck.hints(view.deck, view.board)
    buttons = _buttons(
        make,
        spoken(),
        has_teams=view.format.rules.has_teams,
        asked=view.proposal is not None and view.proposal.by is not view.team,
        timed=view.time_left is not None,
        giving_up=view.team in view.giving_up,
    )
    return screen(
        lines(
            _heading(view),
            _board(view.board) if view.board.words else say("desk.empty"),
            *_turned(view.turned),
            offer.notes(view),
            latest and say("desk.latest", guesses=_guess_list(latest)),
        ),
        *(row for menu in Menu for row in deck.menus(make, view.deck, menu, hints)),
        *map(prebuilt, buttons),
        team=side(view.format, view.team),
    )


# A desk is redrawn after every card, mostly with the same buttons.
@lru_cache(maxsize=256)
def _buttons(
    make: Controls, language: str, *, has_teams: bool, asked: bool, timed: bool, giving_up: bool
) -> list[Payload]:
    """`asked` is whether the other leader has just proposed the timer."""
    timer_style = ButtonStyle.primary if asked else ButtonStyle.secondary
    # Rows are short enough for a phone, and what ends a round is furthest from the menus.
    rows = [
        [
            make.button(controls.Form.TYPE, ButtonStyle.primary),
            *map(make.button, (controls.DECK, controls.TAKE_BACK)),
        ],
        [*map(make.button, (controls.NEW_ROW, controls.POINT, controls.EDIT, controls.CLEAR))],
        [
            make.button(controls.SAID_IT, ButtonStyle.success),
            *[make.button(controls.TIMER, timer_style, disabled=timed)] * has_teams,
            make.button(controls.PLAY_ON if giving_up else controls.GIVE_UP),
        ],
        [make.button(controls.DECLINE)] * asked,
    ]
    return payloads(ui.ActionRow(*row) for row in rows if row)


def all_cards(game: int, view: DeskView) -> ui.LayoutView:
    """Each menu below the list of its cards, so that a card that is found is placed from here."""
    make = Controls(game, view.turn)
    parts: list[str | ui.Item[ui.LayoutView]] = []
    for menu in Menu:
        parts += [deck.card_list(view.deck, menu), *deck.menus(make, view.deck, menu, None)]
    return screen(
        lines(_heading(view), _board(view.board), say("card.deck")),
        *parts,
        ui.ActionRow(
            make.button(controls.Form.TYPE, ButtonStyle.primary),
            make.button(controls.DONE, label=say("button.back")),
            make.button(controls.SAID_IT, ButtonStyle.success),
        ),
        team=side(view.format, view.team),
    )


def offered_board(game: int, view: DeskView, meant: notation.Interpretation) -> ui.LayoutView:
    make = Controls(game, view.turn)
    board = meant.board(view.deck)
    return screen(
        lines(
            _heading(view),
            offer.notes(view),
            *_turned(board.turned_since(meant.onto, view.deck)),
        ),
        say("offer.board", board=_shortened(board)),
        ui.ActionRow(
            make.button(controls.PLACE, ButtonStyle.primary),
            make.button(controls.Form.TYPE),
            make.button(controls.CANCEL),
        ),
        *offer.menus(make, meant, view),
        ui.ActionRow(make.button(controls.SAID_IT, ButtonStyle.success)),
        team=side(view.format, view.team),
    )


def editor(game: int, view: DeskView, chosen: str) -> ui.LayoutView:
    make = Controls(game, view.turn)
    placed = view.board.words
    chosen = chosen if chosen in placed else placed[-1]
    menus = (
        make.menu(
            controls.EDIT,
            say("desk.choose"),
            [SelectOption(label=word, default=word == chosen) for word in words],
            detail=number,
        )
        for number, words in enumerate(in_menus(placed))
    )
    edits = (controls.EARLIER, controls.LATER, controls.POINT)
    return screen(
        lines(
            _heading(view),
            say("desk.board", board=board_line(view.board, marked=chosen)),
            say("desk.editing"),
        ),
        *menus,
        ui.ActionRow(*(make.button(verb, detail=chosen) for verb in edits)),
        ui.ActionRow(
            make.button(controls.REMOVE, ButtonStyle.danger, detail=chosen),
            make.button(controls.DONE, ButtonStyle.primary),
        ),
        ui.ActionRow(make.button(controls.SAID_IT, ButtonStyle.success)),
        team=side(view.format, view.team),
    )


def who_said_it(game: int, view: DeskView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    return screen(
        say("desk.who"),
        *pick_player(make, controls.SPEAKER, say("desk.pick_guesser"), view.guessers),
    )


def type_box(game: int, view: DeskView, draft: str | None, nonce: int) -> ui.Modal:
    text = draft or (view.offer.as_typed() if view.offer else notation.write(view.board))
    with speaking(view.deck.language):
        example = say("type.example")
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="board",
        style=TextStyle.paragraph,
        default=text[:_TYPE_BOX_LENGTH] or None,
        placeholder=example,
        max_length=_TYPE_BOX_LENGTH,
        required=False,
    )
    return form(
        say("type.title"),
        Controls(game, view.turn).id(controls.Form.TYPED, nonce),
        ui.Label(text=say("type.label"), description=say("type.help"), component=box),
    )


def guesses(view: DeskView) -> ui.LayoutView:
    """A message of its own, since refreshing the desk would close a leader's open menu."""
    if not view.format.rules.has_teams:
        heard = _guess_list(view.guesses) or say("desk.no_guesses")
        return screen(lines(say("desk.guesses", guesses=heard), _clock(view)))
    teams = (
        say(
            "desk.team_guesses",
            dot=dot(team),
            team=team_name(team),
            guesses=_guess_list([g for g in view.guesses if g.team is team])
            or say("desk.no_guesses"),
        )
        for team in Team
    )
    return screen(lines(*teams, _clock(view), _giving_up(view)))


def has_news(view: DeskView) -> bool:
    """Whether that message has anything to show. In a spoken game it mostly has not."""
    # With one board and only bots, the board right below the desk shows all of it.
    on_board = (
        not view.format.rules.has_teams and view.guessers and all(p.bot for p in view.guessers)
    )
    return not (view.said or on_board) and any(
        (view.guesses, view.paused, view.proposals, view.time_left, view.giving_up)
    )


def alerts(view: DeskView) -> tuple[object, ...]:
    """What that message shows besides guesses, and must show at once."""
    return view.turn, view.paused, view.proposal, view.proposals, view.time_left, view.giving_up


def _heading(view: DeskView) -> str:
    return secret_heading(view.word, view.format)


def _board(board: Board) -> str:
    return say("desk.board", board=_shortened(board))


def _shortened(board: Board) -> str:
    """With the whole deck on it, a board would leave the menus too few of Discord's bytes."""
    line = board_line(board)
    if len(line) <= _LONGEST_BOARD:
        return line
    return "… " + line[-_LONGEST_BOARD:].partition(" ")[2]


def _turned(cards: Sequence[tuple[str, str]]) -> Iterator[str]:
    for was, now in cards[:_MOST_TURNED]:
        yield say("desk.turned", was=was.upper(), now=now.upper())


def _guess_list(guessed: Sequence[Guessed]) -> str:
    return " · ".join(
        say("desk.close", guess=plain(g.text)) if g.close else plain(g.text) for g in guessed
    )


def _clock(view: DeskView) -> str | None:
    if view.paused:
        return say("panel.paused")
    if proposal := view.proposal:
        key = "desk.you_propose" if proposal.by is view.team else "desk.they_propose"
        return say(key, team=team_name(view.team.other))
    return time_left(view.time_left) or (say("desk.declined") if view.proposals else None)


def _giving_up(view: DeskView) -> str | None:
    if not view.giving_up:
        return None
    key = "desk.you_give_up" if view.team in view.giving_up else "desk.they_give_up"
    return say(key, team=team_name(view.team.other))
