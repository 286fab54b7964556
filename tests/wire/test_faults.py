"""Faults at Discord's end. One process takes them all, each in a server of its own."""

import asyncio
import random

import pytest
from discord import Permissions

from testkit.loopback import errors
from testkit.loopback.faults import BLOCK_PAGE, DROP
from testkit.loopback.guilds import BOT, EVERYONE, TEXT, VOICE
from testkit.loopback.party import OPEN, READY, SAID_IT, TEAMS, Party
from testkit.loopback.people import Person
from testkit.loopback.private_party import PrivateParty

pytestmark = pytest.mark.asyncio(loop_scope="module")

VIEW = Permissions(view_channel=True).value
# The bot holds neither.
FOREIGN = Permissions(add_reactions=True, mention_everyone=True).value


@pytest.fixture
def server(shared_server):
    return shared_server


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


def announces_round_two(party, channel):
    return ("Round 2 of" if channel is party.home else "Next:") in party.said(channel)


async def scores(party, team):
    """The team guesses the first word, and each channel says so exactly once."""
    party.guess(team, party.word)
    score = (1, 0) if team == "blue" else (0, 1)
    for channel in (party.home, *map(party.room, TEAMS)):
        await party.until(lambda channel=channel: announces_round_two(party, channel), 40)
        assert party.score(channel) == score
        assert party.said(channel).count("guessed it") == 1


async def resume(party, why):
    notice = await party.until(lambda: party.showing("Resume"), 30)
    assert why in notice.text
    await party.host.press(notice, "Resume")
    await party.until(lambda: notice.id not in party.home.messages)


async def goes_on_at_home(party):
    """The game has moved to private boards, with everybody, and is not paused."""
    async with asyncio.timeout(15):
        while "<#" in (status := (await party.host.slash(party.home, "game status")).text):
            pass
    await party.until(lambda: "private boards" in party.said())
    assert all(person.name in status for person in party.people)
    assert "paused" not in status.lower()


async def press_start(party, **options):
    await party.host.slash(party.home, "slam", **options)
    lobby = await party.until(lambda: party.showing("Start"))
    for person in party.people[1:]:
        await person.press(lobby, "Join")
    return await party.host.press(lobby, "Start")


async def stop(party):
    await party.host.slash(party.home, "game stop")
    await party.until(lambda: party.showing("Rematch"))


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


@pytest.mark.parametrize(("status", "code"), [errors.BLOCKED_BY_CLOUDFLARE[:2], (BLOCK_PAGE, 0)])
async def test_cloudflares_403_pauses_no_game(server, team, status, code):
    party = await mid_round(server)
    block = server.faults.fail(status, 1, "send", party.home, code=code)
    await scores(party, team)
    assert not block.left
    assert not party.showing("Resume")


async def test_a_long_429_on_a_follow_up_keeps_no_leader_from_their_desk(server, team):
    party = Party(server)
    await party.start(rounds=3)
    limited = server.faults.fail(429, 2, "webhook_send", wait=40)
    await party.begin_round()
    for each in TEAMS:
        await party.place(each)
        party.guess(each, "quokka")
    await party.until(lambda: all("quokka" in party.board(each).text for each in TEAMS))
    party.guess(team, party.word)
    await party.until(lambda: all(SAID_IT not in m.buttons for m in party.home.messages.values()))
    assert not limited.left


async def test_under_a_long_429_on_follow_ups_private_boards_are_edited_in_place(server, team):
    party = PrivateParty(server)
    await party.start(rounds=3)
    await party.begin_round()
    await party.place(team)
    limited, next_leader = (
        server.faults.fail(429, 99, "webhook_send", wait=40),
        party.guessers(team)[0],
    )
    party.guess(team, party.word)
    await party.until(lambda: READY in party.panel_of(next_leader).buttons)
    assert 0 < 99 - limited.left <= len(party.people) + len(TEAMS)


@pytest.mark.parametrize("applied", [False, True])
async def test_an_answer_whose_connection_drops_is_tried_again(server, team, applied):
    party = Party(server)
    dropped = [server.faults.fail(DROP, 1, "callback", applied=applied)]
    await party.start(rounds=3)
    assert sum("Leave" in message.buttons for message in party.public()) == 1
    dropped.append(server.faults.fail(DROP, 2, "callback", applied=applied))
    await party.begin_round()
    dropped.append(server.faults.fail(DROP, 1, "callback", applied=applied))
    pick = await party.leader[team].pick(party.panel(team), "food")
    assert "food" in pick.text.lower()
    await scores(party, team)
    await party.until(lambda: all(SAID_IT not in m.buttons for m in party.home.messages.values()))
    assert not any(burst.left for burst in dropped)
    assert not any("went wrong" in message.text for message in party.home.messages.values())


async def test_an_answer_that_times_out_logs_no_traceback(server, installed_bot):
    party, (_, bot) = Party(server), installed_bot
    server.faults.hang(1, "callback")
    await party.host.slash(party.home, "wordslam help")
    async with asyncio.timeout(20):
        while "cut short: TimeoutError" not in bot.log:  # noqa: ASYNC110
            await asyncio.sleep(0.1)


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


async def test_a_team_channel_that_cannot_be_replaced_gives_way_to_private_boards(server, team):
    party = await mid_round(server)
    [other] = set(TEAMS) - {team}
    left = party.room(other)
    server.faults.withdraw(party.home, "create_private_threads")
    delete(server, party, party.room(team))
    await goes_on_at_home(party)
    await party.until(lambda: left.archived)
    assert refused(server, party) <= 2


async def test_threads_are_not_made_for_ever_for_something_that_deletes_them(server, team):
    party = await mid_round(server)
    for _ in range(4):
        await party.until(lambda: party.room(team) and party.board(team))
        delete(server, party, party.room(team))
    await goes_on_at_home(party)
    assert not party.room(team)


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


async def win_the_game_with_a_quoted_guess(party, team):
    await party.start(rounds=1)
    await party.begin_round()
    await party.place(team)
    guess = party.guess(team, f"is it {party.word}")
    await party.until(lambda: party.showing("Rematch"))
    return guess


async def test_a_deleted_guess_leaves_the_results_in_the_teams_archived_threads(server, team):
    party = Party(server)
    guess = await win_the_game_with_a_quoted_guess(party, team)
    threads = party.home.threads
    await party.until(lambda: all(thread.archived for thread in threads))
    assert all("“is it " in party.said(thread) for thread in threads)
    server.faults.delete_message(guess)
    await party.until(lambda: not any("“is it " in party.said(thread) for thread in threads))
    await party.until(lambda: all(thread.archived for thread in threads))
    assert [party.said(thread).count("guessed it") for thread in threads] == [1, 1]


async def test_a_deleted_guess_leaves_the_result_in_the_games_own_archived_thread(server, team):
    party = PrivateParty(server)
    party.home = party.world.add_channel(party.guild, "tonight", party.home, public=True)
    guess = await win_the_game_with_a_quoted_guess(party, team)
    assert "“is it " in party.said()
    server.faults.archive(party.home)
    server.faults.delete_message(guess)
    await party.until(lambda: "“is it " not in party.said())
    assert "guessed it" in party.said()
    assert "Rematch" in next(party.public()).buttons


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
        await party.until(lambda channel=channel: announces_round_two(party, channel))
        assert party.said(channel).count("Blue 1 –" if team == "blue" else "– 1 Orange") == 1


async def test_a_player_who_could_not_be_added_during_a_pause_costs_the_game_no_thread(server):
    party = await mid_round(server)
    await party.host.slash(party.home, "game pause")
    refusals = server.faults.fail(403, 2, "add_member", code=50013)
    eli = Person(party.world, party.guild, "Eli")
    await eli.slash(party.home, "game join")
    threads = party.home.threads
    await party.until(lambda: not (refusals.left or any(thread.invitable for thread in threads)))
    await resume(party, "Paused by")
    await party.until(lambda: any(eli.id in thread.members for thread in threads))
    await scores(party, "blue")


@pytest.mark.parametrize("why", ["left the server", "cannot see the channel"])
async def test_a_player_who_cannot_be_let_in_is_named_and_the_game_goes_on(server, team, why):
    party = await mid_round(server)
    eli = Person(party.world, party.guild, "Eli")
    joining = eli.slash(party.home, "game join")
    if why == "left the server":
        del party.guild.members[eli.id]
    else:
        party.world.change(party.home, overwrites={eli.id: (0, VIEW)})
    await joining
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


# Threads


@pytest.mark.parametrize("refusal", [None, errors.MISSING_ACCESS, errors.MISSING_PERMISSIONS])
async def test_players_get_into_threads_whether_or_not_that_takes_an_invitable_one(server, refusal):
    party = Party(server)
    party.guild.invite_refusal = refusal
    await party.start(rounds=3)
    eli = Person(party.world, party.guild, "Eli")
    await eli.slash(party.home, "game join")
    await party.until(lambda: any(eli.id in thread.members for thread in party.home.threads))
    await party.win_round("blue")
    assert [thread.invitable for thread in party.home.threads] == [False, False]
    assert "couldn't let" not in party.said()
    assert refused(server, party) == (2 if refusal else 0)


@pytest.mark.parametrize("code", [50001, 50013])
async def test_threads_that_take_nobody_cost_no_seat(server, code):
    party = Party(server)
    server.faults.fail(403, 99, "add_member", code=code)
    await press_start(party)
    await party.until(lambda: "didn't let me put players" in party.said())
    await party.until(lambda: party.showing(OPEN))
    await goes_on_at_home(party)
    await party.until(lambda: all(thread.archived for thread in party.home.threads))
    assert refused(server, party) <= 4


async def test_threads_take_no_slowmode_from_their_channel(server):
    party = Party(server)
    party.world.change(party.home, thread_slowmode=30)
    await party.start()
    assert [thread.slowmode for thread in party.home.threads] == [0, 0]


async def test_the_next_game_has_the_same_threads_with_only_its_own_teams_in_them(server):
    party = Party(server, players=6)
    await party.start()
    threads = party.home.threads
    await stop(party)
    await party.until(lambda: all(thread.archived for thread in threads))
    assert [len(party.members(team)) for team in TEAMS] == [3, 3]

    ana, ben, cleo, dev, *_ = party.people
    party.people = [ana, cleo, ben, dev]
    first_call = party.call()
    await press_start(party)
    await party.until(lambda: party.call() is not first_call)
    assert party.home.threads == threads
    inside = [thread.members - {party.world.bot.id} for thread in threads]
    assert inside == [{ana.id, ben.id}, {cleo.id, dev.id}]
    assert not any(thread.archived for thread in threads)
    assert refused(server, party) == 0


@pytest.mark.parametrize("fault", ["deleted", "locked", "keeps its players", "forgotten player"])
async def test_a_thread_that_cannot_serve_again_is_not_reused(server, fault):
    party = Party(server)
    await party.start()
    old, [player, _] = party.room("blue"), party.members("blue")
    await stop(party)
    await party.until(lambda: old.archived)
    if fault == "deleted":
        delete(server, party, old)
    elif fault == "locked":
        party.world.change(old, locked=True)
    elif fault == "keeps its players":
        server.faults.fail(403, 99, "remove_member", old, code=50013)
    else:
        forgetting = await player.slash(party.home, "wordslam forget-me")
        await party.until(lambda: forgetting.text)
    first_call = party.call()
    await press_start(party)
    await party.until(lambda: party.call() is not first_call)
    assert party.room("blue") is not old
    await party.win_round("blue")


@pytest.mark.parametrize("mapped", [False, True])
async def test_an_erased_player_is_shut_out_and_their_seat_never_named_to_discord(server, mapped):
    party = Party(server, players=6)
    if mapped:
        await party.map_channels()
    await party.start(rounds=3)
    await party.begin_round()
    await party.place("blue")
    erased = next(person for person in party.guessers("blue") if person is not party.host)
    before = len(server.requests)
    await erased.slash(party.home, "wordslam forget-me")
    await party.until(lambda: erased not in party.members("blue"))
    await scores(party, "blue")
    await stop(party)
    await party.until(lambda: not any(overwrites(party)))
    assert not [r.path for r in server.requests[before:] if r.path.get("user", "").startswith("-")]
    assert refused(server, party) == 0


async def test_a_locked_team_thread_is_replaced(server, team):
    party = await mid_round(server)
    party.world.change(old := party.room(team), locked=True, archived=True)
    await party.until(lambda: party.room(team) is not old and party.board(team))
    await scores(party, team)


async def test_a_locked_home_thread_is_left_alone_until_it_is_unlocked(server):
    party = Party(server, players=2)
    party.home = party.world.add_channel(party.guild, "chat", party.home, public=True)
    await press_start(party)
    # A request that is already under way would be refused through no fault of the bot's.
    await party.until(lambda: party.showing(OPEN) and not party.showing("Start"))
    party.world.change(party.home, locked=True)
    async with asyncio.timeout(15):
        while "paused" not in (await party.host.slash(party.home, "game status")).text.lower():
            pass
    party.world.change(party.home, locked=False)
    await resume(party, "was locked")
    assert refused(server, party) == 0


# Mapped channels


async def mapped_party(server):
    party = Party(server)
    await party.map_channels()
    return party


def overwrites(party):
    return [dict(room.overwrites) for room in party.mapped.values()]


@pytest.mark.parametrize("fits", [True, False])
async def test_an_overwrite_that_the_bot_could_not_put_back_is_never_sent(server, fits):
    party = await mapped_party(server)
    ana = party.host
    party.world.change(
        party.mapped["blue" if fits else "orange"], overwrites={ana.id: (0, FOREIGN)}
    )
    before = overwrites(party)
    report = await Person(party.world, party.guild).slash(party.home, "wordslam-admin check")
    assert f"can't change their access: <@{ana.id}>" in report.text
    await press_start(party)
    await party.until(lambda: party.showing(OPEN))
    if fits:
        await party.win_round("blue")
        await stop(party)
    else:
        await party.until(lambda: "settings of their own" in party.said())
        await goes_on_at_home(party)
    await party.until(lambda: overwrites(party) == before)
    assert refused(server, party) == 0


async def test_what_the_bot_grants_it_must_hold_in_the_server_not_only_in_the_channel(server):
    history = Permissions(read_message_history=True)
    guild = server.world.add_guild(BOT & ~history)
    guild.everyone = EVERYONE & ~history
    server.world.dispatch(guild, "GUILD_CREATE", guild.payload())
    party = Party(server, guild=guild)
    await party.map_channels()
    for room in party.mapped.values():
        party.world.change(room, overwrites={party.world.bot.id: (history.value, 0)})
    report = await Person(party.world, guild).slash(party.home, "wordslam-admin check")
    assert report.text.count("that channel's category: **Read Message History**") == 2


async def test_two_factor_authentication_is_named(server):
    guild = server.world.add_guild()
    guild.requires_2fa = True
    server.world.dispatch(guild, "GUILD_UPDATE", guild.payload())
    party = Party(server, guild=guild)
    await party.map_channels()
    report = await Person(party.world, guild).slash(party.home, "wordslam-admin check")
    assert "**two-factor authentication**" in report.text
    await press_start(party)
    await party.until(lambda: "two-factor authentication (2FA)" in party.said())
    await goes_on_at_home(party)
    assert refused(server, party) <= 2


async def test_one_player_who_cannot_be_put_back_strands_no_other(server):
    party = await mid_round(server, mapped=True)
    blue, orange = party.mapped.values()
    server.faults.fail(403, 1, "delete_overwrite", blue, code=50013)
    await stop(party)
    await party.until(lambda: len(blue.overwrites) <= 1 and not orange.overwrites)
    party.world.give_bot(party.guild, BOT)
    await party.until(lambda: not blue.overwrites)
    assert refused(server, party) == 1


async def test_access_is_put_back_once_manage_roles_is_given_back(server):
    party = await mid_round(server, mapped=True)
    party.world.give_bot(party.guild, BOT & ~Permissions(manage_roles=True))
    await stop(party)
    for room in party.mapped.values():
        await party.until(lambda room=room: "stopped" in party.said(room).lower())
    await party.host.slash(party.home, "wordslam help")
    assert [len(each) for each in overwrites(party)] == [4, 4]
    party.world.give_bot(party.guild, BOT)
    await party.until(lambda: overwrites(party) == [{}, {}])
    assert refused(server, party) == 0


@pytest.mark.parametrize("fetchable", [False, True])
async def test_a_hidden_channels_overwrites_are_not_taken_for_the_real_ones(
    server, fetchable, monkeypatch
):
    monkeypatch.setattr(server.world, "fetches_hidden_channels", fetchable)
    party = await mid_round(server, mapped=True)
    blue, eli = party.mapped["blue"], Person(party.world, party.guild, "Eli")
    blue.overwrites[eli.id] = own = (VIEW, 0)
    server.faults.withdraw(blue, "view_channel")
    await eli.slash(party.home, "game join")
    await party.until(lambda: party.showing("Resume"))
    server.faults.withdraw(blue)
    await resume(party, "lost a permission")
    await party.until(lambda: blue.overwrites[eli.id] != own)
    await stop(party)
    await party.until(lambda: blue.overwrites == {eli.id: own, party.world.bot.id: (0, 0)})


# Permissions


@pytest.mark.parametrize("stage", ["lobby", "writing"])
async def test_a_refusal_before_the_first_round_is_not_repeated_for_each_message(server, stage):
    party = Party(server)
    await party.host.slash(party.home, "split")
    lobby = await party.until(lambda: party.showing("Start"))
    for person in party.people[1:]:
        await person.press(lobby, "Join")
    if stage == "writing":
        await party.host.press(lobby, "Start")
    standing = await party.until(lambda: party.showing(OPEN if stage == "writing" else "Start"))
    server.faults.withdraw(party.home, "send_messages")
    server.faults.delete_message(standing)
    onlooker = Person(party.world, party.guild, "Zoe")
    for number in range(8):
        onlooker.say(party.home, f"hello? {number}")
        await asyncio.sleep(0.15)
    assert refused(server, party) == 1
    server.faults.withdraw(party.home)
    await party.until(lambda: party.showing(OPEN if stage == "writing" else "Start"))


async def test_resume_names_what_is_missing_and_the_refused_call_goes_out_once(server, team):
    party = await mid_round(server)
    server.faults.withdraw(party.home, "send_messages")
    party.guess(team, party.word)
    await party.until(lambda: party.showing("Resume", party.room(team)))
    notice = party.showing("Resume", party.room(team))
    player = party.guessers(team)[0]
    for refused_resume in (
        await player.press(notice, "Resume"),
        await player.slash(party.room(team), "game resume"),
    ):
        assert "can't go on yet" in refused_resume.text
        assert "**Send Messages**" in refused_resume.text
    server.faults.withdraw(party.home)
    await resume(party, "lost a permission")
    await party.until(lambda: "Round 2 of" in party.said())
    await party.begin_round()
    await party.place(team)
    assert sum("Round 2 of" in m.text and len(m.mentions) > 1 for m in party.public()) == 1


@pytest.mark.parametrize("kind", [TEXT, VOICE])
@pytest.mark.parametrize("nsfw", [False, True])
async def test_the_pack_commands_know_any_age_restricted_channel(server, kind, nsfw):
    guild = server.world.add_guild()
    channel = server.world.add_channel(guild, "late", kind=kind, nsfw=nsfw)
    listing = await Person(server.world, guild).slash(channel, "wordslam-admin pack-list")
    assert "classic-en" in listing.text
    assert ("midnight-en" in listing.text) == nsfw


@pytest.mark.parametrize(
    "command", ["slam", "split", "dropin", "wordslam-admin check", "wordslam-admin self-test"]
)
async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(server, command):
    party = Party(server, guild=server.world.add_guild(with_bot=False))
    [reply] = (await Person(party.world, party.guild).slash(party.home, command)).replies
    assert reply.viewer
    assert f"client_id={party.world.bot.id}&scope=bot" in reply.text
    assert "View Channel" not in reply.text
