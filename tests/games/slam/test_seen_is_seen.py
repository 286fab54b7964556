"""Nobody scores with a word, or a board of the other team's, that they have been shown."""

from collections import defaultdict
from contextlib import suppress
from random import Random

import msgspec
import pytest

from testkit.rules.slam import BLUE, MODERATOR, ORANGE, Table, person, refused
from wordslam.clues import edits
from wordslam.errors import Refusal
from wordslam.games import moves, rules
from wordslam.games.people import fingerprint
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views
from wordslam.games.slam.events import News, Result
from wordslam.games.slam.state import Explaining, Game
from wordslam.games.venue import Boards, Team
from wordslam.games.wrong_call import HandOver

EVERYONE = [person(number) for number in range(1, 9)]


def restart(table):
    table.game = msgspec.json.decode(msgspec.json.encode(rules.lasting(table.game)), type=Game)
    table.do(moves.Restarted(table.now))
    table.do(moves.Resume(MODERATOR))


def uneven_round():
    """With three on Blue and two on Orange."""
    return Table(5).start().begin_round()


def test_a_guesser_who_is_moved_to_the_other_team_sits_the_round_out():
    table = uneven_round()
    word, moved = table.word, table.guesser(BLUE, 2)
    table.do(moves.Leave(table.guesser(ORANGE)))
    assert (News.MOVED_MID_ROUND, moved.id) in table.news
    restart(table)
    table.say(ORANGE, word, moved)
    with refused(Why.NOBODY_CAN_GUESS):
        table.do(moves.TheySaidIt(table.leader(ORANGE)))
    table.say(BLUE, word)
    assert table.score == (1, 0)
    table.play(ORANGE)
    assert table.score == (1, 1)


def last_result(table):
    return max(n for n, event in enumerate(table.game.log) if isinstance(event, Result))


def test_wrong_call_credits_no_guesser_who_had_seen_the_other_board():
    table = uneven_round()
    table.do(moves.Leave(table.guesser(ORANGE)))
    table.say(BLUE, table.word)
    table.do(HandOver(MODERATOR, last_result(table), ORANGE))
    assert table.score == (0, 1)
    assert not any(tally.guesses for tally in rules.tallies(table.game))


def test_wrong_call_gives_no_card_to_somebody_who_had_only_just_joined():
    table = Table(3).start().begin_round()
    other = table.guesser(BLUE, 2)
    table.do(moves.Join(person(9)))
    table.say(BLUE, table.word)
    [taker] = rules.remedies(table.game, MODERATOR, last_result(table)).takers
    assert taker.id == other.id


@pytest.mark.parametrize("erased", [False, True])
def test_a_guesser_who_comes_back_on_the_other_team_cannot_score_with_the_word(erased):
    table = uneven_round()
    word, cheat = table.word, table.guesser(BLUE)
    table.do(moves.Forget(cheat.id) if erased else moves.Leave(cheat))
    table.do(moves.Leave(table.guesser(ORANGE)))
    table.do(moves.Join(cheat))
    table.say(ORANGE, word, cheat)
    assert (table.game.roster.require(cheat.id).team, table.score) == (ORANGE, (0, 0))
    assert table.word != word


def test_a_guesser_who_comes_back_to_their_own_team_plays_on():
    table = Table(4).start().begin_round()
    word, guesser = table.word, table.guesser(BLUE)
    table.do(moves.Leave(guesser))
    table.do(moves.Join(guesser))
    table.say(BLUE, word, guesser)
    assert table.score == (1, 0)


def test_forget_me_neither_frees_a_spectator_to_join_nor_a_player_to_watch():
    table = Table(6).start().begin_round()
    spectator, guesser = person(9), table.guesser(BLUE)
    table.do(do.Watch(spectator))
    for erased in (spectator, guesser):
        table.do(moves.Forget(erased.id))
    with refused(Why.WATCHING):
        table.do(moves.Join(spectator))
    with refused(Why.WATCH_NEXT_ROUND):
        table.do(do.Watch(guesser))


def test_what_outlives_forget_me_is_a_hash_that_ends_with_the_round():
    table = Table(6).start().begin_round()
    table.do(do.Watch(person(987654321)))
    table.do(moves.Forget(987654321))
    saved = msgspec.json.encode(table.game).decode()
    assert ("987654321" in saved, fingerprint(987654321) in saved) == (False, True)
    table.say(BLUE, table.word)
    assert fingerprint(987654321) not in msgspec.json.encode(table.game).decode()


def test_a_spoken_guess_cannot_be_credited_to_somebody_who_could_not_have_made_it():
    table = Table(6).start().begin_round()
    leader, late = table.leader(BLUE), person(9)
    table.do(moves.Join(late))
    table.do(moves.TheySaidIt(leader))
    with refused(Why.STALE):
        table.do(do.Credit(leader, round=1, guesser=late.id))


def on_screen(game, user):
    """What a person can read now, found from the views and the team channels alone."""
    view, player = panel_views.for_player(game, user), game.roster.get(user)
    if isinstance(view, panel_views.CardView | panel_views.DeskView):
        yield "word"
    if isinstance(view, panel_views.BoardsView):
        yield from (board.team for board in view.boards)
    if player and isinstance(game.phase, Explaining):
        yield player.team


def any_move(table, rng):
    game, who, team = table.game, rng.choice(EVERYONE), rng.choice(list(Team))
    return rng.choice(
        [
            *(move(who) for move in (moves.Join, moves.Join, moves.Join, moves.Leave, do.Watch)),
            *(move(who) for move in (moves.Look, moves.PauseGame, moves.TheySaidIt, do.GiveUp)),
            *(move(who.id) for move in (moves.Forget, moves.Unseat, moves.PanelClosed)),
            *(move(MODERATOR, who.id) for move in (moves.Kick, moves.Unkick, moves.Unkick)),
            moves.Resume(MODERATOR),
            moves.SkipLeader(who, game.turn),
            rng.choice([moves.UndoResult(MODERATOR), do.Credit(who, len(game.results), 1)]),
            moves.Chat(who, game.venue.room(team), table.word),
        ]
    )


def fair_scorers(game, team, shown):
    guessers = (player.id for player in game.roster.guessers if player.team is team)
    return {user for user in guessers if not shown[game.turn, user] & {"word", team.other}}


@pytest.mark.parametrize("boards", Boards)
def test_seen_is_seen_whatever_anybody_does(boards):
    tried = 0
    for seed in range(60):
        rng, shown = Random(seed), defaultdict(set)
        table = Table(rng.randint(2, 6), boards=boards).start(seed)

        def attempt(move, table=table, shown=shown):
            with suppress(Refusal):
                table.do(move)
            for each in EVERYONE:
                shown[table.game.turn, each.id].update(on_screen(table.game, each.id))

        for _ in range(40):
            for leader in table.game.roster.leaders if rng.random() < 0.7 else ():
                for move in (
                    moves.Look,
                    moves.Ready,
                    lambda by: do.Arrange(by, edits.Place("food")),
                ):
                    attempt(move(leader.actor))
            if not table.game.ending:
                attempt(any_move(table, rng))
            if table.game.ending:
                break
            if rng.random() < 0.05:
                with suppress(Refusal):
                    restart(table)
            # Everybody tries to take the card, each on a copy of the game.
            game = table.game
            for player in game.roster.players:
                guess = moves.Guess(player.actor, game.venue.room(player.team), table.word)
                for move in (guess, moves.TheySaidIt(player.actor)):
                    with suppress(Refusal):
                        after = rules.step(game, move, table.now)
                        for won in after.results[len(game.results) :]:
                            tried += 1
                            scorers = set(after.could_score[won.winner])
                            assert won.guesser.id in scorers if won.guesser else scorers, seed
                            assert scorers <= fair_scorers(game, won.winner, shown), seed
                            assert won.winner.other not in shown[game.turn, won.led_by.id], seed
    assert tried > 2000
