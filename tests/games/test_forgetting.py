from typing import NamedTuple, get_args

import msgspec
import pytest
from msgspec import Struct

from wordslam.games import rules
from wordslam.games.forgetting import NOBODY, forget
from wordslam.games.people import Person, is_user

ANA, BEN, CLEO = Person(1001, "Ana"), Person(1002, "Ben"), Person(1003, "Cleo")


class Turn(NamedTuple):
    player: int
    word: str


class Undone(Struct, frozen=True):
    by: Person


class AnyGame(Struct, frozen=True):
    people: tuple[Person, ...] = (ANA, BEN, CLEO)
    seen: frozenset[int] = frozenset({ANA.id, BEN.id})
    points: dict[int, list[Turn]] = {}
    undone: tuple[Undone, ...] = ()


def test_every_mention_of_a_person_becomes_the_same_stand_in_and_words_stay():
    game = forget(AnyGame(points={ANA.id: [Turn(ANA.id, "Ana")]}), ANA.id)
    stand_in = game.people[0].id
    assert not is_user(stand_in)
    assert game == AnyGame(
        (Person(stand_in, NOBODY), BEN, CLEO),
        frozenset({stand_in, BEN.id}),
        {stand_in: [Turn(stand_in, "Ana")]},
    )


def test_two_forgotten_people_do_not_become_one():
    game = forget(forget(AnyGame(points={ANA.id: [], BEN.id: []}), ANA.id), BEN.id)
    assert len(game.points) == len(game.seen) == 2


def test_only_the_erased_persons_undo_loses_its_name():
    earlier, moderator = Person(ANA.id, "Ana, earlier"), Person(1009, "Mod")
    game = forget(AnyGame(undone=tuple(map(Undone, (ANA, earlier, BEN, moderator)))), ANA.id)
    assert [event.by.name for event in game.undone] == [NOBODY, NOBODY, "Ben", "Mod"]


def test_a_namesake_keeps_their_name():
    twin = Person(1004, "Ana")
    assert forget(AnyGame((ANA, twin)), ANA.id).people[1] == twin


def test_a_game_that_never_knew_them_is_not_saved_again():
    game = AnyGame()
    assert forget(game, 1999) is game


def text_fields(kind, seen):
    """Each field of a saved game that holds text, with its struct."""
    if isinstance(kind, msgspec.inspect.StructType):
        if kind.cls in seen:
            return
        seen.add(kind.cls)
        for field in kind.fields:
            for found in text_fields(field.type, seen):
                yield found or (kind.cls, field.name)
    elif isinstance(kind, msgspec.inspect.StrType):
        yield None
    elif isinstance(kind, tuple | msgspec.inspect.Type):
        for part in kind if isinstance(kind, tuple) else msgspec.structs.astuple(kind):
            yield from text_fields(part, seen)


@pytest.mark.parametrize("game", get_args(rules.Game))
def test_no_game_keeps_a_name_where_it_would_be_missed(game):
    """A new field of text fails here until somebody has checked that it holds no name."""
    nameless = {"text", "aliases", "clue", "words", "word", "language", "packs", "rows", "pointer"}
    nameless |= {"kicked", "departures", "written", "typed", "chosen", "alternatives", "parts"}
    nameless |= {"shown", "other_clues", "taken", "spaced"}
    found = set(text_fields(msgspec.inspect.type_info(game), set()))
    names = {(cls, field) for cls, field in found if field not in nameless}
    assert names
    assert not [(c, f) for c, f in names if not (f == "name" and issubclass(c, Person))]
