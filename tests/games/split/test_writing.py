from collections import Counter
from random import Random

import pytest

from testkit.rules.slam import MODERATOR, person, refused
from testkit.rules.split import BLUE, GREEN, QUICK, RED, STOCK, WORDS, Table
from wordslam.clues.cards import freshest
from wordslam.games import moves, rules
from wordslam.games.lifecycle import Ending
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import views, word_lists
from wordslam.games.split.cards import Colour
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.games.split.state import Match, Writing
from wordslam.games.split.word_lists import Flaw

ANA, BEN, CLEO, DEV = map(person, range(1, 5))


def test_three_to_twelve_play():
    with refused(SplitWhy.TOO_FEW_PLAYERS):
        Table(2).start()
    with refused(Why.TABLE_FULL):
        Table(12).do(moves.Join(person(13)))
    with refused(Why.TABLE_FULL):
        Table(12).deal().do(moves.Join(person(13)))


@pytest.mark.parametrize("move", [do.Start(BEN, "en", 0), do.SetLength(BEN, QUICK)])
def test_only_the_host_starts_and_sets_the_length(move):
    with refused(Why.HOST_STARTS if isinstance(move, do.Start) else Why.NOT_HOST):
        Table().do(move)


def test_a_second_start_does_not_skip_the_writing():
    with refused(Why.ALREADY_STARTED):
        Table().start().start()


def test_each_player_has_a_colour_of_their_own():
    assert {player.colour for player in Table(12).deal().game.roster.players} == set(Colour)


def test_each_player_writes_at_least_twenty_words_in_their_colour():
    table = Table(3).start()
    table.write(ANA, WORDS[:25])
    table.write(BEN, WORDS[25:45])
    table.write(CLEO, WORDS[45:64])
    assert isinstance(table.game, Writing)
    table.write(CLEO, WORDS[64:65])
    assert {card.text: card.colour for card in table.all_cards} == dict(
        zip(WORDS, [RED] * 25 + [BLUE] * 20 + [GREEN] * 20, strict=False)
    )


@pytest.mark.parametrize(
    "text",
    [
        "sun\nice cream\nowl",
        "sun, ice cream; owl",
        "1. sun\n2. ice cream\n\n3. owl",
        "- sun\r\n- ice cream\r\n• owl\n",
    ],
)
def test_a_list_reads_as_the_clean_one(text):
    assert Table().start().do(do.Write(ANA, text)).seat(ANA).words == ("sun", "ice cream", "owl")


def test_a_line_that_cannot_be_used_is_named_and_the_rest_are_kept():
    typed = ["sun", "x" * 61, "???", "see https://example.com", "a1", "b2", "c3", "d4", "e5"]
    words, unused = word_lists.read("\n".join(typed), (), QUICK)
    assert words == ("sun", "a1", "b2", "c3", "d4")
    assert {flaw: [entry.line for entry in entries] for flaw, entries in unused.items()} == {
        Flaw.TOO_LONG: [2],
        Flaw.NO_WORD: [3, 4],
        Flaw.SURPLUS: [9],
    }


def test_writing_again_adds_only_what_is_new_and_editing_replaces():
    table = Table().start().do(do.Write(ANA, "sun, owl")).do(do.Write(ANA, "Owl, moon"))
    assert table.seat(ANA).words == ("sun", "owl", "moon")
    assert table.do(do.Write(ANA, "star", afresh=True)).seat(ANA).words == ("star",)


def test_a_word_that_differs_from_an_earlier_one_in_a_mark_is_kept():
    assert word_lists.read("ano, AÑO", ("año",), QUICK).words == ("año", "ano")


def test_the_rest_can_be_filled_from_a_pack():
    table = Table().start()
    table.write(ANA, [WORDS[0], "my own"])
    table.do(do.Fill(ANA, STOCK)).do(do.Fill(ANA, STOCK)).do(do.Fill(BEN, STOCK))
    assert [card.text for card in table.seat(ANA).filled] == WORDS[1:19]
    assert [card.text for card in table.seat(BEN).filled] == WORDS[19:39]
    table.write(ANA, ["another of mine"])
    assert len(table.seat(ANA).cards) == 20


def test_filled_words_are_those_that_the_server_has_gone_longest_without():
    played = {word.text: number for number, word in enumerate(reversed(STOCK[5:]), start=1)}
    order = freshest(STOCK, played, Random(0))
    assert set(order[:5]) == set(STOCK[:5])
    assert order[5:] == list(reversed(STOCK[5:]))


def test_only_pack_words_count_as_dealt_or_seen():
    table = Table(3).start()
    table.write(ANA, [f"own {number}" for number in range(20)])
    table.do(do.Fill(BEN, STOCK))
    assert rules.words_dealt(table.game) == set(WORDS[:20])
    table.do(do.Fill(CLEO, STOCK))
    assert (rules.words_dealt(table.game), rules.words_seen(table.game)) == (set(WORDS[:40]), set())
    seen = set()
    while not table.game.ending:
        table.begin_round()
        seen |= rules.words_seen(table.game)
        table.win_round()
    assert seen == set(WORDS[:40])


def test_the_host_can_begin_without_stragglers_whose_words_are_filled():
    table = Table(3).start()
    table.write(BEN, ["my own"])
    table.do(do.Begin(ANA, STOCK))
    assert Counter(card.colour for card in table.all_cards) == {RED: 20, BLUE: 20, GREEN: 20}
    assert [card.text for card in table.all_cards if not card.from_pack] == ["my own"]
    with refused(SplitWhy.WRITING_OVER):
        table.write(BEN, ["too late"])


def test_writing_does_not_wait_for_a_quiet_host():
    table = Table(3).start().do(do.Fill(BEN, STOCK))
    with refused(SplitWhy.TOO_SOON):
        table.do(do.Begin(BEN, STOCK))
    table.wait(300)
    with refused(SplitWhy.WORDS_NOT_IN):
        table.do(do.Begin(CLEO, STOCK))
    assert isinstance(table.do(do.Begin(BEN, STOCK)).game, Match)


def test_duplicates_are_accepted_in_silence_and_never_dealt_in_the_same_round():
    table = Table(3).start()
    table.write(ANA, WORDS[:20])
    table.write(BEN, [word.upper() for word in WORDS[:20]])
    assert views.for_player(table.game, BEN.id).words == tuple(map(str.upper, WORDS[:20]))
    table.write(CLEO, WORDS[:20])
    assert table.all_cards.total() == 60
    while not table.game.ending:
        assert len({table.word(describer).lower() for describer in table.describers}) == 2
        table.win_round()


def test_a_deck_of_one_word_ends_at_once():
    table = Table(3, QUICK).start()
    for who in (ANA, BEN, CLEO):
        table.write(who, ["cat", "Cats", "cat", "CAT", "a cat"])
    assert table.game.ending is Ending.PLAYED_OUT


def test_both_decks_are_shuffled():
    one, other = Table().deal(1), Table().deal(2)
    assert one.all_cards == other.all_cards
    assert one.game.deck != other.game.deck
    assert one.game.conditions != other.game.conditions


def test_a_leavers_colour_leaves_with_them():
    table = Table(4).start()
    for _ in range(15):
        table.do(do.AddDot(ANA, BLUE))
    table.do(do.Fill(BEN, STOCK)).do(moves.Leave(BEN))
    with refused(SplitWhy.NO_SUCH_COLOUR):
        table.do(do.AddDot(CLEO, BLUE))
    table.do(do.Begin(ANA, STOCK))
    assert BLUE not in {card.colour for card in table.all_cards}
    assert not any(BLUE in condition for condition in table.all_conditions)


@pytest.mark.parametrize("exit_", [moves.Leave(DEV), moves.Kick(ANA, DEV.id), moves.Forget(DEV.id)])
def test_the_cards_are_dealt_when_the_last_straggler_goes(exit_):
    table = Table(4).start()
    for who in (ANA, BEN, CLEO):
        table.do(do.Fill(who, STOCK))
    assert table.do(exit_).all_cards.total() == 60


def test_too_few_writers_wait_for_a_newcomer_who_writes_too():
    table = Table(3).start().do(do.Fill(BEN, STOCK)).do(do.Fill(CLEO, STOCK)).do(moves.Leave(ANA))
    assert table.game.roster.host == BEN.id
    with refused(SplitWhy.TOO_FEW_PLAYERS):
        table.do(do.Begin(MODERATOR, STOCK))
    table.do(moves.Join(DEV)).do(do.Fill(DEV, STOCK))
    assert table.seat(DEV).colour is RED
    assert table.all_cards.total() == 60


def test_writing_closes_after_thirty_idle_minutes():
    table = Table().start()
    table.wait(29 * 60)
    table.write(BEN, ["sun"])
    table.restart()
    table.wait(30 * 60 - 1)
    assert not table.game.ending
    table.wait(1)
    assert table.game.ending is Ending.IDLE


@pytest.mark.parametrize(("players", "dealt"), [(3, 15), (6, 30), (12, 30)])
def test_quick_has_five_words_each_of_which_at_most_thirty_are_dealt(players, dealt):
    assert Table(players, QUICK).deal().all_cards.total() == dealt


def test_in_quick_players_share_three_colours_and_win_conditions_have_two_dots():
    table = Table(9, QUICK).deal()
    assert Counter(p.colour for p in table.game.roster.players) == {RED: 3, BLUE: 3, GREEN: 3}
    assert {len(condition) for condition in table.all_conditions} == {2}


@pytest.mark.parametrize("length", Length)
@pytest.mark.parametrize("players", [3, 4, 7])
def test_the_lobby_knows_how_many_rounds_there_will_be(players, length):
    table = Table(players, length).deal()
    table.play_out()
    assert table.result.number == length.rounds(players)
