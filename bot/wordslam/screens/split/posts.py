"""Which public messages a game's channel should hold, oldest first."""

from collections.abc import Iterator

from wordslam.games.people import Person, is_user
from wordslam.games.split.events import Event, Fouled, GameOver, HandedOver, Notice, Result, Undone
from wordslam.games.split.views import PublicView, Stage
from wordslam.screens import evening
from wordslam.screens.posts import LOBBY, Drawing, Life, Post, Urgency, lives_of_results, paused
from wordslam.screens.split import announcements, finale, lobby, table


def posts(game: int, view: PublicView, *, reads_chat: bool) -> Iterator[Post]:
    yield Post(LOBBY, Drawing(lobby.lobby, game, view), Life.EDITED, urgency=Urgency.NEWS)
    lives = lives_of_results(view.log, Result, Undone)
    for number, event in enumerate(view.log):
        yield _event(game, view, number, event, lives.get(number, Life.ONCE))
    if view.ending or view.stage is Stage.LOBBY:
        return
    if view.stage is Stage.WRITING:
        yield Post("writing", Drawing(lobby.writing, game, view), Life.LIVE)
        return
    # The table pings whoever is next, so each turn posts a new one and deletes the last.
    # The count to three is an edit: a new message would push the describers' words out of sight.
    draw = Drawing(table.table, game, view, reads_chat=reads_chat)
    pings = () if view.pause else tuple(filter(is_user, table.called(view)))
    bare = draw.given(clues=False)
    yield Post(f"table/{view.turn}", draw, Life.LIVE, pings, fallback=bare, without_asides=bare)
    yield from paused(game, view.pause)


def _event(game: int, view: PublicView, number: int, event: Event, life: Life) -> Post:
    """`life` is for a result."""
    key = f"event/{number}"
    match event:
        case Result():
            is_last = life is Life.EDITED
            draw = Drawing(announcements.result, game, event, view, number, is_last=is_last)
            return Post(key, draw, life, fallback=draw.given(words=False), urgency=Urgency.RESULT)
        case HandedOver():
            return Post(key, Drawing(announcements.handed_over, event, view, number))
        case GameOver():
            draw = Drawing(finale.game_over, game, event, view)
            return evening.finale(key, draw, fallback=draw.given(words=False))
        case Undone():
            return Post(key, Drawing(announcements.undone, event, view, number))
        case Fouled(player):
            return Post(key, Drawing(announcements.fouled, event), pings=_ping(player))
        case Notice(news, player):
            pings = _ping(player) if news in announcements.PINGED else ()
            draw = Drawing(announcements.notice, game, event)
            return Post(key, draw, pings=pings, urgency=Urgency.NEWS)


def _ping(person: Person) -> tuple[int, ...]:
    return (person.id,) if is_user(person.id) else ()
