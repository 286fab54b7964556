"""Faults at Discord's end. One process takes them all, each in a server of its own."""

import asyncio
import random

import pytest
import pytest_asyncio

from testkit.loopback.limits import ROOMY
from testkit.loopback.party import SAID_IT, TEAMS, Party
from testkit.loopback.people import Person
from testkit.loopback.process import Bot
from testkit.loopback.server import Server

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(tmp_path_factory):
    settings = {"WORDSLAM_EDIT_INTERVAL": "0.1"}
    async with (
        Server(ROOMY, latency=0.002) as server,
        Bot(server, tmp_path_factory.mktemp("bot"), settings) as bot,
    ):
        await bot.start()
        yield server, bot


@pytest.fixture
def server(running):
    server, bot = running
    earlier = len(bot.log)
    yield server
    server.faults.calm()
    print(log := bot.log[earlier:])
    assert "Traceback" not in log


@pytest.fixture
def chance(request):
    return random.Random(request.node.name)


@pytest.fixture
def team(chance):
    return chance.choice(TEAMS)


async def mid_round(server, *, mapped=False):
    party = Party(server)
    if mapped:
        await party.map_channels()
    await party.start(rounds=3)
    await party.begin_round()
    for team in TEAMS:
        await party.place(team)
    return party


async def scores(party, team):
    """The team guesses the first word, and each channel says so exactly once."""
    party.guess(team, party.word)
    score = (1, 0) if team == "blue" else (0, 1)
    for channel in (party.home, *map(party.room, TEAMS)):
        await party.until(lambda channel=channel: "Round 2 of" in party.said(channel), 40)
        assert party.score(channel) == score
        assert party.said(channel).count("guessed it") == 1


async def resume(party, why):
    notice = await party.until(lambda: party.showing("Resume"), 30)
    assert why in notice.text
    await party.host.press(notice, "Resume")
    await party.until(lambda: notice.id not in party.home.messages)


def refused(server, party):
    """How often the bot has asked for something of this server's in vain."""
    channels = party.guild.channels.keys() | party.deleted
    return sum(r.status in (403, 404) and r.channel in channels for r in server.requests)


def delete(server, party, channel):
    party.deleted |= {channel.id, *(thread.id for thread in channel.threads)}
    server.faults.delete_channel(channel)


async def test_a_resumed_session_brings_the_guesses_that_were_missed(server, team):
    party, resumes = await mid_round(server), server.gateway.resumes
    server.faults.drop_gateway(seconds=0.3)
    await scores(party, team)
    assert server.gateway.resumes == resumes + 1
    assert not party.showing("Resume")


async def test_a_lost_session_pauses_games_and_makes_up_for_what_was_missed(server, team):
    party = await mid_round(server)
    server.faults.drop_gateway(resumable=False)
    party.guess(team, party.word)
    delete(server, party, party.room(team))
    await resume(party, "lost my connection")
    assert party.score() == (0, 0)
    await party.until(lambda: party.room(team) and party.board(team))
    await scores(party, team)


async def test_a_repeated_event_acts_once(server, team):
    server.faults.repeat_events("MESSAGE_CREATE", "INTERACTION_CREATE", "THREAD_DELETE")
    before = len(server.requests)
    party = await mid_round(server)
    await party.place(team, "yellow")
    await party.place(team, "plant")
    await party.leader[team].press(party.panel(team), "Undo")
    party.guess(team, "quokka")
    party.guess(team, "wombat")
    [other] = set(TEAMS) - {team}
    await party.until(lambda: "wombat" in party.board(other).text)
    assert party.board(other).text.count("quokka") == 1
    await party.until(lambda: party.board(team).cards == ["food", "yellow"])
    await scores(party, team)
    answers = [r.path["token"] for r in server.requests[before:] if r.route == "callback"]
    assert len(answers) == len(set(answers))


@pytest.mark.parametrize(
    ("status", "times", "applied"),
    [(429, 7, False), (500, 1, False), (502, 1, True), (503, 1, True)],
)
async def test_a_burst_of_errors_loses_and_doubles_nothing(server, team, status, times, applied):
    party = await mid_round(server)
    bursts = [
        server.faults.fail(status, times, "send", channel, applied=applied, wait=0.02)
        for channel in (party.home, *map(party.room, TEAMS))
    ]
    await scores(party, team)
    assert not any(burst.left for burst in bursts)


async def test_a_desk_whose_token_has_expired_works_at_its_next_use(server, team):
    party = await mid_round(server)
    server.faults.expire_interactions()
    before = len(server.requests)
    [other] = set(TEAMS) - {team}
    for number in range(4):
        party.guess(team, f"quokka{number}")
        await party.until(lambda text=f"quokka{number}": text in party.board(other).text)
    assert sum(r.status == 401 for r in server.requests[before:]) <= 2 * len(TEAMS)
    await party.place(team, "yellow")
    await party.leader[team].press(party.panel(team), SAID_IT)
    await party.until(lambda: party.score() != (0, 0))


async def test_a_deleted_board_comes_back_by_itself(server, team):
    party = await mid_round(server)
    server.faults.delete_message(party.board(team))
    assert (await party.until(lambda: party.board(team))).cards == ["food"]
    await scores(party, team)


@pytest.mark.parametrize("mapped", [False, True])
async def test_a_deleted_team_channel_is_replaced_with_a_thread(server, team, mapped):
    party = await mid_round(server, mapped=mapped)
    await scores(party, team)
    await party.begin_round()
    await party.place(team, "yellow")
    members, earlier = {each: party.members(each) for each in TEAMS}, party.mapped.values()
    delete(server, party, party.room(team))
    party.mapped = {}
    await party.until(lambda: all(party.room(each) and party.board(each) for each in TEAMS))
    assert {each: party.members(each) for each in TEAMS} == members
    assert party.board(team).cards == ["yellow"]
    assert "guessed it" not in party.said(party.room(team))
    await party.until(lambda: f"now guesses in <#{party.room(team).id}>" in party.said())
    party.guess(team, party.word)
    await party.until(lambda: sum(party.score(party.room(team))) == 2)
    await party.until(lambda: not any(c.overwrites for c in earlier if c.id not in party.deleted))
    assert refused(server, party) <= 2


async def test_a_team_channel_that_cannot_be_replaced_pauses_the_game(server, team):
    party = await mid_round(server)
    server.faults.withdraw(party.home, "create_private_threads")
    delete(server, party, party.room(team))
    await party.until(lambda: party.showing("Resume"))
    server.faults.withdraw(party.home)
    await resume(party, "channel was deleted")
    await party.until(lambda: party.room(team) and party.board(team))
    await scores(party, team)
    assert refused(server, party) <= 2


async def test_threads_are_not_made_for_ever_for_something_that_deletes_them(server, team):
    party = await mid_round(server)
    for _ in range(4):
        await party.until(lambda: party.room(team) and party.board(team))
        delete(server, party, party.room(team))
    await resume(party, "channel was deleted")
    await party.until(lambda: party.room(team) and party.board(team))


async def test_a_deleted_home_channel_ends_the_game_and_frees_its_players(server):
    party = await mid_round(server)
    delete(server, party, party.home)
    party.home = party.world.add_channel(party.guild, "elsewhere")
    async with asyncio.timeout(15):
        while not party.showing("Start"):
            await party.host.slash(party.home, "slam")
    assert refused(server, party) <= 4


async def test_an_archived_thread_is_reopened(server, team):
    party = await mid_round(server)
    server.faults.archive(party.room(team))
    await party.until(lambda: not party.room(team).archived)
    await party.place(team, "yellow")
    await scores(party, team)


@pytest.mark.parametrize("permission", ["send_messages_in_threads", "view_channel"])
async def test_a_withdrawn_permission_pauses_one_game_and_is_not_asked_for_again(
    server, team, permission
):
    party, bystanders = await asyncio.gather(mid_round(server), mid_round(server))
    server.faults.withdraw(party.home, permission)
    await party.leader[team].press(party.panel(team), SAID_IT)
    async with asyncio.timeout(15):
        while "paused" not in (await party.host.slash(party.home, "game status")).text.lower():
            pass
    for number in range(30):
        party.guess(team, f"hello? {number}")
        await party.people[number % 4].slash(party.home, "card")
    await scores(bystanders, team)
    # Three channels, each tried a few times as the news sinks in, and not for each message.
    assert refused(server, party) <= 15
    server.faults.withdraw(party.home)
    await resume(party, "lost a permission")
    for channel in (party.home, *map(party.room, TEAMS)):
        await party.until(lambda channel=channel: "Round 2 of" in party.said(channel))
        assert party.said(channel).count("Blue 1 –" if team == "blue" else "– 1 Orange") == 1


@pytest.mark.parametrize("why", ["left the server", "cannot see the channel"])
async def test_a_player_who_cannot_be_let_in_is_named_and_the_game_goes_on(server, team, why):
    party = await mid_round(server)
    status, code = (404, 10007) if why == "left the server" else (403, 50001)
    for each in TEAMS:
        server.faults.fail(status, 9, "add_member", party.room(each), code=code)
    await Person(party.world, party.guild, "Eli").slash(party.home, "game join")
    await party.until(lambda: "couldn't let Eli into" in party.said())
    assert "Eli" not in (await party.guessers(team)[0].slash(party.home, "game status")).text
    await scores(party, team)
    assert refused(server, party) == 1


@pytest.mark.parametrize("flood", ["guesses", "taps"])
async def test_a_flood_crowds_out_nobody_elses_move(server, team, flood):
    party, bystanders = await asyncio.gather(mid_round(server), mid_round(server))
    [flooding] = set(TEAMS) - {team}
    before, taps = len(server.requests), []
    for number in range(150):
        if flood == "guesses":
            party.guess(flooding, f"quokka {number}, " * 100)
        else:
            card = ("yellow", "plant")[number % 2]
            taps.append(party.leader[flooding].pick(party.panel(flooding), card))
    await asyncio.gather(scores(party, team), scores(bystanders, team), *taps)
    assert flood == "guesses" or any("too much at once" in tap.text for tap in taps)
    # However many moves there were, the channels got their latest state.
    assert sum(r.route in ("send", "edit") for r in server.requests[before:]) < 40
