"""A leader's word before the round, with the way to another."""

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.slam.formats import Format
from wordslam.games.slam.panel_views import CardView
from wordslam.screens import deck
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.desk_controls import DECK_PAGE
from wordslam.screens.layout import screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import round_name, secret_heading
from wordslam.screens.text import lines, plain, say


def draw(game: int, view: CardView, page: str | None) -> ui.LayoutView:
    make, team = Controls(game, view.turn), view.format.rules.side(view.team)
    heading = secret_heading(view.words[view.position], view.format)
    style = ButtonStyle.secondary if view.ready else ButtonStyle.success
    row = ui.ActionRow[ui.LayoutView](make.button(controls.READY, style, detail=view.position))
    if page == DECK_PAGE:
        row.add_item(make.button(Verb.OPEN, label=say("button.back")))
        return screen(heading, deck.overview(view.deck), row, team=team)
    row.add_item(make.button(controls.ALL_CARDS, label=say("button.deck")))
    if view.format is Format.DROPIN_LED:
        return _on_a_stream(make, view, heading, row)
    others = [
        SelectOption(label=text, value=str(position))
        for position, text in enumerate(view.words)
        if position != view.position
    ]
    return screen(
        lines(
            heading,
            say(
                "card.lead" if team else "card.lead_one",
                round=round_name(view.progress),
                team=team_name(view.team),
            ),
            say("own_words.by", name=plain(view.author.name))
            if view.author
            else say(
                "card.rolled" if view.position == view.rolled else "card.picked",
                level=say(f"level.{view.level}"),
                die=view.die,
            ),
        ),
        say("card.waiting" if view.ready else "card.rules" if team else "card.rules_timed"),
        make.menu(controls.PICK_WORD, say("card.another"), others) if others else None,
        row,
        team=team,
    )


def _on_a_stream(
    make: Controls, view: CardView, heading: str, row: ui.ActionRow[ui.LayoutView]
) -> ui.LayoutView:
    """It does not list the card's other words, which viewers might see."""
    if len(view.words) > 1:
        other = (view.position + 1) % len(view.words)
        row.add_item(make.button(controls.PICK_WORD, detail=other, label=say("run.other_word")))
    number = view.progress.number
    return screen(
        lines(heading, say("run.card", number=number, level=say(f"level.{view.level}"))),
        lines(say("card.rules_timed"), number == 1 and say("run.quiet_desk")),
        row,
    )
