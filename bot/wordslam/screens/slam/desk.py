"""The leader's desk during a round, its editor and Type box, and the guesses that go with it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from discord import ButtonStyle, SelectOption, TextStyle, ui

from wordslam.games.cards import Deck, Menu
from wordslam.games.slam import notation
from wordslam.games.slam.views import DeskView, Guessed
from wordslam.games.venue import Team
from wordslam.screens.common import pick_player
from wordslam.screens.controls import Controls
from wordslam.screens.layout import countdown, dot, form, in_menus, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import board_line, side
from wordslam.screens.text import lines, plain, say
from wordslam.screens.text import word as as_text
from wordslam.words.folding import fold

_LATEST_ON_DESK = 4
_TYPE_BOX_LENGTH = 2000


def desk(game: int, view: DeskView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    latest = view.guesses[-_LATEST_ON_DESK:]
    asked = view.proposal and view.proposal.by is not view.team
    timer_style = ButtonStyle.primary if asked else ButtonStyle.secondary
    timer = make.button(controls.TIMER, timer_style, disabled=view.ends is not None)
    return screen(
        lines(
            f"# {as_text(view.word.upper())}",
            say("desk.board", board=board_line(view.board))
            if view.board.words
            else say("desk.empty"),
            latest and say("desk.latest", guesses=_guess_list(latest)),
        ),
        *_card_menus(make, view),
        # Rows of three do not wrap on a phone, and what ends a round is furthest from the menus.
        ui.ActionRow(
            make.button(controls.Form.TYPE, ButtonStyle.primary),
            *map(make.button, (controls.TAKE_BACK, controls.NEW_ROW)),
        ),
        ui.ActionRow(*map(make.button, (controls.POINT, controls.EDIT, controls.CLEAR))),
        ui.ActionRow(
            _said_it(make, view),
            *[timer] * (view.format.rules.has_teams),
            make.button(controls.PLAY_ON if view.team in view.giving_up else controls.GIVE_UP),
        ),
        ui.ActionRow(make.button(controls.DECLINE)) if asked else None,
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
            f"# {as_text(view.word.upper())}",
            say("desk.board", board=board_line(view.board, marked=chosen)),
            say("desk.editing"),
        ),
        *menus,
        ui.ActionRow(*(make.button(verb, detail=chosen) for verb in edits)),
        ui.ActionRow(
            make.button(controls.REMOVE, ButtonStyle.danger, detail=chosen),
            make.button(controls.DONE, ButtonStyle.primary),
        ),
        ui.ActionRow(_said_it(make, view)),
        team=side(view.format, view.team),
    )


def who_said_it(game: int, view: DeskView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    return screen(
        say("desk.who"),
        *pick_player(make, controls.SPEAKER, say("desk.pick_guesser"), view.guessers),
        ui.ActionRow(make.button(controls.DONE, label=say("button.back"))),
    )


def type_box(game: int, view: DeskView, draft: str | None, nonce: int) -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="board",
        style=TextStyle.paragraph,
        default=draft or notation.write(view.board) or None,
        placeholder=say(f"type.example_{view.deck.language}"),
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


def alerts(view: DeskView) -> tuple[object, ...]:
    """What that message shows besides guesses, and must show at once."""
    return view.turn, view.paused, view.proposal, view.proposals, view.ends, view.giving_up


def _said_it(make: Controls, view: DeskView) -> ui.Button[ui.LayoutView]:
    must_ask = not view.format.rules.has_teams and len(view.guessers) > 1
    verb = controls.WHO if must_ask else controls.SAID_IT
    return make.button(verb, ButtonStyle.success, label=say("button.said_it"))


def _guess_list(guessed: Sequence[Guessed]) -> str:
    return " · ".join(
        say("desk.close", guess=plain(g.text)) if g.close else plain(g.text) for g in guessed
    )


def _clock(view: DeskView) -> str | None:
    if view.paused:
        return say("panel.paused")
    if proposal := view.proposal:
        key = "desk.you_propose" if proposal.by is view.team else "desk.they_propose"
        return say(key, team=team_name(view.team.other), starts=int(proposal.starts))
    return countdown(view.ends) or (say("desk.declined") if view.proposals else None)


def _giving_up(view: DeskView) -> str | None:
    if not view.giving_up:
        return None
    key = "desk.you_give_up" if view.team in view.giving_up else "desk.they_give_up"
    return say(key, team=team_name(view.team.other))


def _card_menus(make: Controls, view: DeskView) -> Iterator[ui.ActionRow[ui.LayoutView]]:
    hints = {}
    for placed in view.board.words:
        for face in view.deck.card(placed).words:
            hints[face] = say(
                "desk.placed" if face == placed else "desk.turns", card=placed.upper()
            )
    for menu, parts in _sorted_menus(view.deck).items():
        for number, words in enumerate(parts):
            title = f"{say(f'kind.{menu.kind}')} {say(f'menu.{menu}')}"
            if len(parts) > 1:
                title = say("desk.menu_part", title=title, first=words[0], last=words[-1])
            options = [_option(word, hints.get(word)) for word in words]
            yield make.menu(controls.PICK_CARD, title, options, detail=f"{menu}{number}")


# A desk is redrawn after every card, and its 150 options hardly change.
@lru_cache(maxsize=16)
def _sorted_menus(deck: Deck) -> dict[Menu, list[Sequence[str]]]:
    return {
        menu: in_menus(sorted((w for c in deck.cards if c.menu is menu for w in c.words), key=fold))
        for menu in Menu
    }


@lru_cache(maxsize=1024)
def _option(word: str, hint: str | None) -> SelectOption:
    return SelectOption(label=word, description=hint)
