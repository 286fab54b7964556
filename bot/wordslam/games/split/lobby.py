"""Gathering the players, and handing out their colours."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Actor, Person, Seated, Seating, is_user
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Colour
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import MAX_PLAYERS, MIN_PLAYERS, QUICK_COLOURS
from wordslam.games.split.state import Lobby, Writer, Writing


def step(lobby: Lobby, move: moves.Move, now: float) -> Lobby | Writing:
    match move:
        case moves.Join(by):
            return replace(lobby, roster=lobby.roster.add(Seated(by.id, by.name), most=MAX_PLAYERS))
        case do.SetLength(by, length):
            lobby.roster.require_host(by)
            return replace(lobby, length=length)
        case do.ChoosePacks(by, packs, language):
            lobby.roster.require_host(by)
            return replace(lobby, packs=packs, language=language)
        case do.Start():
            return _start(lobby, move, now)
        case moves.Look(by):
            lobby.roster.require(by.id)
            return lobby
        case moves.Chat():
            return lobby
    raise Refusal(Why.NOT_STARTED)


def regroup(host: Actor, returning: Sequence[Person]) -> Seating[Seated]:
    """A new lobby's roster: the host, and as many of an earlier game's players as fit."""
    people = [
        host,
        *(player for player in returning if player.id != host.id and is_user(player.id)),
    ]
    return Seating(host.id, tuple(Seated(p.id, p.name) for p in people[:MAX_PLAYERS]))


def require_enough(headcount: int) -> None:
    if headcount < MIN_PLAYERS:
        raise Refusal(SplitWhy.TOO_FEW_PLAYERS, missing=MIN_PLAYERS - headcount)


def rarest(colours: Sequence[Colour], in_use: Iterable[Colour]) -> Colour:
    return min(colours, key=Counter(in_use).__getitem__)


def seat(writing: Writing, person: Person) -> Writing:
    colours = list(Colour)[: QUICK_COLOURS if writing.length.quick else None]
    colour = rarest(colours, (writer.colour for writer in writing.roster.players))
    voice = person.voice if isinstance(person, Seated) else None
    writer = Writer(person.id, person.name, colour, voice=voice)
    return replace(writing, roster=writing.roster.add(writer, most=MAX_PLAYERS))


def _start(lobby: Lobby, start: do.Start, now: float) -> Writing:
    host = lobby.started_by(start.by, now).host
    require_enough(lobby.roster.headcount)
    writing = Writing(
        lobby.length,
        start.language,
        start.seed,
        since=now,
        packs=lobby.packs,
        venue=lobby.venue,
        roster=Seating(host),
        touched=now,
    )
    for player in lobby.roster.players:
        writing = seat(writing, player)
    return writing
