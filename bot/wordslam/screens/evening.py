"""What a finale adds about the evening: the standings, and a picture to share."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from wordslam.games.evening import Count, Evening, Summary, WinningBoard
from wordslam.games.venue import Team
from wordslam.screens import pictures
from wordslam.screens.board import tile_line
from wordslam.screens.canvas import WIDTH, Canvas, drawable, size_to_fit, width_of
from wordslam.screens.layout import Picture, team_name
from wordslam.screens.pictures import CROWN, GOLD, LOGO, MARGIN, WHITE, Band
from wordslam.screens.posts import Drawing, Post, Urgency
from wordslam.screens.text import capitals, counted, label, lines, listed, names, plain, say

_MOST_IN_STANDINGS = 8
_MOST_WINNERS_DRAWN = 6
_LONGEST_NAME, _LONGEST_WORD = 18, 30
_TOP, _WINNERS, _AWARDS = 72, 72, 148
"""Heights."""
_SMALL, _MEDIUM, _LARGE = 26, 38, 48
"""Sizes of text."""
_CROWN_ROOM = 54
_PLAQUE, _FAINT = "#2f2f5c", "#b9b9d6"


class _Award(NamedTuple):
    title: str
    to: Count

    @property
    def name(self) -> str | None:
        return drawable(label(self.to.person.name, _LONGEST_NAME))

    @property
    def words(self) -> str:
        return counted("evening.words", self.to.times)


def finale(
    key: str, draw: Drawing, *, fallback: Drawing | None = None, pictured: bool = True
) -> Post:
    """`draw` takes the lines about the evening as `tonight`. Delivery supplies the evening."""
    post = Post(key, draw, fallback=fallback, urgency=Urgency.RESULT)
    return replace(post, with_evening=partial(_with_evening, post, pictured=pictured))


def _with_evening(post: Post, evening: Evening, *, pictured: bool) -> Post:
    if not evening.played:
        return post
    if not pictured:
        return replace(post, draw=post.draw.given(tonight=standings(evening)))
    return replace(
        post,
        draw=post.draw.given(tonight=_text(evening, beside_picture=True)),
        without_picture=post.draw.given(tonight=_text(evening, beside_picture=False)),
        fallback=(post.fallback or post.draw).given(tonight=standings(evening)),
        picture=partial(picture, evening),
    )


def standings(evening: Evening) -> str:
    if (teams := evening.team_wins) is not None:
        return say("evening.teams", blue=teams[Team.BLUE], orange=teams[Team.ORANGE])
    if not (wins := evening.wins):
        words = counted("evening.words", evening.words)
        return counted("evening.together", evening.played, words=words)
    shown, levels = wins[:_MOST_IN_STANDINGS], dict[int, list[str]]()
    for person, times in shown:
        levels.setdefault(times, []).append(person.name)
    places = [counted("evening.wins", times, names=names(those)) for times, those in levels.items()]
    return say("evening.players", places=" · ".join(places + ["…"] * (wins != shown)))


def picture(evening: Evening) -> Picture:
    game, awards = evening.games[-1], [award for award in _awards(evening) if award.name]
    winners = _winners(game)
    bands = [band for band in map(_band, evening.best_boards) if band]
    top = _TOP + _WINNERS * bool(winners) + _AWARDS * bool(awards)
    canvas = pictures.with_bands(top, bands)
    title = counted("evening.title", evening.played)
    canvas.text(MARGIN, _TOP // 2 + 4, title, _SMALL, _FAINT)
    canvas.text(WIDTH - MARGIN, _TOP // 2 + 4, LOGO, _SMALL, _FAINT, "right")
    if winners:
        size, middle = _winners_size(winners), _TOP + 30
        left = (WIDTH - width_of(winners, size) - _CROWN_ROOM) // 2
        canvas.polygon(left, middle - 16, CROWN, GOLD)
        canvas.text(left + _CROWN_ROOM, middle, winners, size, GOLD)
    _draw_awards(canvas, awards, top - _AWARDS)
    won = names(winner.name for winner in game.winners)
    alt = [
        f"{title}.",
        *([f"{say('evening.winners')}: {won}."] if won else []),
        *(f"{award.title}: {award.name}, {award.words}." for award in awards),
        *(f"{band.title} ({band.note}): {band.cards_in_words}." for band in bands),
    ]
    return Picture(canvas.png(), pictures.alt_text(alt))


def _text(evening: Evening, *, beside_picture: bool) -> str:
    """With whatever the picture cannot show, such as a name in a script that the font lacks."""
    game = evening.games[-1]
    drawn = beside_picture and _winners(game)
    # Without teams, the finale's heading names them.
    winners = game.winning_team and not drawn and names(sorted(p.name for p in game.winners))
    return lines(
        standings(evening),
        winners and f"👑 **{say('evening.winners')}:** {winners}",
        *(
            f"⭐ **{award.title}:** {plain(award.to.person.name)}, {award.words}"
            for award in _awards(evening)
            if not (beside_picture and award.name)
        ),
        *(
            f"**{capitals(won.word)}** · {tile_line(won.board)}"
            for won in evening.best_boards
            if not (beside_picture and _band(won))
        ),
    )


def _winners(game: Summary) -> str | None:
    """None if there are none, or they cannot all be drawn."""
    if len(game.winners) > _MOST_WINNERS_DRAWN:
        return team_name(game.winning_team) if game.winning_team else None
    each = [drawable(label(winner.name, _LONGEST_NAME)) for winner in game.winners]
    line = listed(sorted(filter(None, each)))
    is_legible = line and _winners_size(line) >= _SMALL
    return line if all(each) and is_legible else None


def _winners_size(line: str) -> int:
    return size_to_fit(line, _LARGE, WIDTH - 2 * MARGIN - _CROWN_ROOM)


def _awards(evening: Evening) -> Iterator[_Award]:
    for kind, best in (("guesser", evening.best_guesser), ("leader", evening.best_leader)):
        if best:
            yield _Award(say(f"evening.best_{kind}"), best)


def _draw_awards(canvas: Canvas, awards: Sequence[_Award], top: int) -> None:
    for number, award in enumerate(awards):
        width = (WIDTH - MARGIN) // len(awards) - MARGIN
        left, name = MARGIN + number * (width + MARGIN), award.name or ""
        middle = left + width // 2
        canvas.rounded((left, top, left + width, top + _AWARDS - 20), 16, _PLAQUE)
        for down, text, size, colour in (
            (26, award.title, _SMALL, _FAINT),
            (64, name, _MEDIUM, WHITE),
            (103, award.words, _SMALL, GOLD),
        ):
            fitting = size_to_fit(text, size, width - 20)
            canvas.text(middle, top + down, text, fitting, colour, "centre")


def _band(won: WinningBoard) -> Band | None:
    if not (title := drawable(label(won.word.upper(), _LONGEST_WORD))):
        return None
    leader = won.leader and drawable(label(won.leader.name, _LONGEST_NAME))
    seconds = say("evening.seconds", seconds=max(1, round(won.seconds)))
    note = f"{leader} · {seconds}" if leader else seconds
    return Band(pictures.rows_of(won.board, won.deck), won.team, title, note, compact=True)
