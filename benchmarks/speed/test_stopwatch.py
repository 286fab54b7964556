"""The benchmark cannot be flattered by an event that is never shown."""

import random

import pytest

from benchmarks.speed import rows, script, targets
from benchmarks.speed.stopwatch import NEVER_MS, Stopwatch, percentile
from testkit.loopback.guilds import User
from testkit.loopback.world import World


def test_an_event_counts_as_late_until_every_channel_shows_it_in_public():
    world, watch = World(), Stopwatch()
    guild = world.add_guild()
    one, other = (world.add_channel(guild, name) for name in "ab")
    world.watchers[guild].append(watch.saw)
    watch.running = True
    watch.expect("result", [one, other], lambda _, text: text == "won")
    world.post(one, world.bot, {"content": "won"})
    world.post(other, guild.owner, {"content": "won"})
    world.post(other, world.bot, {"content": "won"}, viewer=guild.owner)
    assert watch.times("result") == [NEVER_MS]
    world.post(other, world.bot, {"content": "won"})
    assert watch.times("result")[0] < NEVER_MS


def test_a_card_counts_once_each_teammate_has_it_or_the_result_shows_it():
    world, watch = World(), Stopwatch()
    guild = world.add_guild()
    home, teammates = world.add_channel(guild, "games"), [User("Ana"), User("Ben")]
    world.watchers[guild].append(watch.saw)
    watch.running = True
    for card in ("food", "plant"):
        watch.expect("card", teammates, lambda _, text, card=card: card in text, overtaking=home)
    for teammate, unshown in zip(teammates, (2, 1), strict=True):
        world.post(home, world.bot, {"content": "food"}, viewer=teammate)
        assert watch.unshown("card") == unshown
    world.post(home, world.bot, {"content": "food plant"})
    assert watch.unshown("card") == 0


@pytest.mark.parametrize(
    ("limit", "found"), [(10, 0), (60, 50), (160, 150), (199, 175), (210, 200), (999, 250)]
)
async def test_the_search_gives_only_a_load_that_was_seen_to_hold(limit, found):
    async def holds(games):
        return games <= limit

    assert await rows.most_held(holds, 200, step=25, stride=50) == found


def test_six_late_events_in_a_hundred_miss_the_target():
    for late, missed in ((5, []), (6, ["card_p95_ms"])):
        p95 = percentile([60] * (100 - late) + [NEVER_MS] * late)
        assert targets.missed({"card_p95_ms": p95}) == missed
    assert percentile([]) == NEVER_MS


def test_each_of_eight_players_acts_every_four_seconds():
    rng = random.Random(1)
    moves = [move for _ in range(200) for move in script.moves(rng)]
    cards = sum(move.guesser is None for move in moves)
    assert 14.5 < cards / 200 < 15.5
    assert 44 < (len(moves) - cards) / 200 < 46
