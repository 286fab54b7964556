"""Left clues: the desk, the post, and a solver's private panel."""

from collections.abc import Sequence
from enum import StrEnum

from discord import ButtonStyle, ui

from wordslam.clues import solving
from wordslam.games import left as rules
from wordslam.games.left import Draft, LeftClue, Stage, Tries
from wordslam.screens import board
from wordslam.screens.controls import Controls
from wordslam.screens.desk import Desk
from wordslam.screens.layout import extended, screen
from wordslam.screens.text import capitals, counted, label, lines, listed, names, plain, say, word

SOLVERS_NAMED = 15
_LONGEST_LABEL = 60
_PING = "ping"


class LeftVerb(StrEnum):
    MAKE = "left_make"
    SWITCH_WORD = "left_switch_word"
    TRY = "left_try"
    POST = "left_post"
    NEXT = "left_next"
    ANY = "left_any"
    GUESS = "left_guess"
    GUESSED = "left_guessed"
    KEEP = "left_keep"


def desk(draft: Draft, news: str | None = None) -> Desk:
    make, cards = Controls(turn=draft.id), len(draft.cards.board.words)
    if cards > rules.MOST_CARDS:
        news = say("left.too_long", most=rules.MOST_CARDS)
    elif not cards:
        news = say("left.how", most=rules.MOST_CARDS)
    buttons = [make.button(LeftVerb.TRY), make.button(LeftVerb.POST, ButtonStyle.success)]
    others = [
        make.button(
            LeftVerb.SWITCH_WORD,
            detail=number,
            label=say("left.instead", word=label(other.text.upper(), _LONGEST_LABEL)),
        )
        for number, other in enumerate(draft.words)
        if number != draft.chosen
    ]
    heading = f"# {capitals(draft.word.text)}"
    return Desk(make, heading, draft.deck, draft.cards, buttons, other_words=others, news=news)


def tried(guesses: Sequence[str], draft: Draft, *, knows_word: bool) -> str:
    """What a bot would guess, in order."""
    if not guesses:
        return say("left.bot_has_nothing")
    shown = (f"**{word(g)}** ✅" if g == draft.word.text else word(g) for g in guesses)
    return say("left.bot_guesses" if knows_word else "left.bot_lacks_word", guesses=listed(shown))


def posted(left: LeftClue, *, earns: bool, next_clue: LeftClue | None) -> ui.LayoutView:
    points = say("left.earns", points=rules.POINTS_A_SOLVER, most=rules.SOLVERS_THAT_COUNT)
    return screen(
        lines(
            say("left.posted", when=int(left.closes_at)),
            points if earns else say("left.earns_nothing", most=rules.CLUES_A_DAY),
        ),
        what_next(next_clue),
    )


def post(left: LeftClue, *, pictured: bool) -> ui.LayoutView:
    """Down to where its picture goes. `post_foot` has the rest."""
    return screen(lines(_title(left), not pictured and f"## {board.tile_line(left.clue.board)}"))


def post_foot(view: ui.LayoutView, left: LeftClue, solvers: Sequence[str]) -> ui.LayoutView:
    make = Controls(turn=left.id)
    count = say("left.count", tried=left.tried, solved=left.solved)
    if left.stage is Stage.OPEN:
        text = say(
            "left.open", so_far=count if left.tried else say("left.none"), when=int(left.closes_at)
        )
        buttons = [make.button(LeftVerb.GUESS, ButtonStyle.primary)]
    else:
        who = _solvers(left, solvers)
        text = lines(say("left.revealed", word=capitals(left.clue.word.text)), who, f"-# {count}")
        buttons = [make.button(LeftVerb.KEEP)] * left.clue.may_join_pack
    return extended(view, ui.TextDisplay(text), ui.ActionRow(*buttons, make.button(LeftVerb.MAKE)))


def withdrawn() -> ui.LayoutView:
    return screen(say("left.withdrawn"))


def ping(left: LeftClue) -> ui.LayoutView:
    link = f"https://discord.com/channels/{left.guild_id}/{left.channel_id}/{left.message_id}"
    is_kept = left.solved >= rules.SOLVERS_TO_KEEP
    return screen(
        lines(
            counted("left.ping", left.solved, author=left.author.id, link=link),
            is_kept and say("left.kept"),
        ),
        ui.ActionRow(Controls(turn=left.id).button(LeftVerb.MAKE, detail=_PING)),
    )


def post_id(left: LeftClue) -> str:
    """The custom id by which its post can be found in the channel."""
    return Controls(turn=left.id).id(LeftVerb.MAKE)


def ping_id(left: LeftClue) -> str:
    return Controls(turn=left.id).id(LeftVerb.MAKE, _PING)


def solving_panel(left: LeftClue, tries: Tries, news: str | None) -> ui.LayoutView:
    hint = rules.hint(left.clue, tries)
    worth = counted("score.points", tries.worth)
    return screen(
        *board.live_board(_title(left), left.clue.board),
        lines(
            news,
            hint and board.hint_line(hint),
            counted("left.tries", tries.tries, points=worth),
        ),
        ui.ActionRow(Controls(turn=left.id).button(LeftVerb.GUESS, ButtonStyle.primary)),
    )


def done(
    left: LeftClue, tries: Tries, points: int | None, next_clue: LeftClue | None
) -> ui.LayoutView:
    """`points` is None unless their last guess has only just been made."""
    answer = capitals(left.clue.word.text)
    outcome = say("left.solved" if tries.solved else "daily.missed", word=answer)
    if points:
        outcome = say("daily.solved", word=answer, points=counted("score.points", points))
    return screen(
        lines(_title(left), board.tile_line(left.clue.board)),
        lines(
            outcome,
            tries.solved and points == 0 and say("left.enough_solves", most=rules.SOLVES_A_DAY),
            say("left.keep_quiet", when=int(left.closes_at)),
        ),
        what_next(next_clue),
    )


def guess_form(left: LeftClue, tries: Tries, nonce: int) -> ui.Modal:
    number = solving.TRIES - tries.tries + 1
    return board.guess_form(
        say("left.form_title", number=number, tries=solving.TRIES),
        Controls(turn=left.id).id(LeftVerb.GUESSED, nonce),
        left.clue.board,
        say("daily.form_label"),
    )


def what_next(next_clue: LeftClue | None) -> ui.ActionRow[ui.LayoutView]:
    if next_clue is None:
        return ui.ActionRow(Controls().button(LeftVerb.MAKE, ButtonStyle.primary))
    solve = Controls(turn=next_clue.id).button(LeftVerb.NEXT, ButtonStyle.primary)
    return ui.ActionRow(solve, Controls().button(LeftVerb.MAKE))


def solve_any() -> ui.Button[ui.LayoutView]:
    return Controls().button(LeftVerb.ANY)


def nothing_to_solve() -> ui.LayoutView:
    return screen(say("left.none_waiting"), what_next(None))


def _title(left: LeftClue) -> str:
    return say("left.own_title" if left.clue.own else "left.title", name=plain(left.author.name))


def _solvers(left: LeftClue, named: Sequence[str]) -> str | None:
    if not left.solved:
        return say("left.nobody")
    if not named:
        return None
    unnamed = left.solved - len(named)
    key = "left.solvers_and_more" if unnamed else "left.solvers"
    return say(key, names=names(named), count=unnamed)
