"""The real process makes few requests, and none that Discord's limits refuse."""

import asyncio

import pytest

from testkit.loopback.limits import Limits, Rate
from testkit.loopback.party import SAID_IT, TEAMS, Party
from testkit.loopback.private_party import PrivateParty

ROOMY = {"limits": Limits(messages=Rate(100, 1)), "latency": 0.005}


def made(server, *routes, since=0):
    return [request for request in server.requests[since:] if request.route in routes]


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_a_round_ends_in_one_request_a_channel_and_one_to_ping_the_leaders(server, party):
    await party.start(rounds=3)
    await party.begin_round()
    for team in TEAMS:
        await party.place(team)
    channels, word = [party.home, *map(party.room, TEAMS)], party.word
    earlier = len(server.requests)
    party.guess("orange", "zeppelinhangar")
    party.guess("blue", word)
    await party.until(
        lambda: "Round 2" in party.said() and all(party.score(c) == (1, 0) for c in channels)
    )
    assert len(made(server, "send", "edit", since=earlier)) == 4
    call = party.call()
    for leader in (person for person in party.people if person.id in call.mentions):
        assert f"<@{leader.id}> leads" in call.notification(leader.user)
    for channel in channels:
        shown = next(message for message in party.public(channel) if message is not call)
        assert word in shown.text
        assert [data[:4] for data in shown.files.values()] == [b"\x89PNG"]
        # The round's end overtook this guess.
        assert ("zeppelinhangar" in shown.text) == (channel is party.room("blue"))


@pytest.fixture
async def on_private_boards(server, bot):
    """Eight people in their first round, of whom each guesser sees a card."""
    party = PrivateParty(server, players=8)
    await bot.start()
    await party.start(rounds=3)
    await party.begin_round()
    for team in TEAMS:
        await party.place(team)
    return party


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_panels_that_follow_a_result_are_not_edited_first(server, on_private_boards):
    party, earlier = on_private_boards, len(server.requests)
    await party.leader["blue"].press(party.panel("blue"), SAID_IT)
    await party.until(lambda: len(made(server, "webhook_delete", since=earlier)) == 8)
    assert len(made(server, "webhook_send", since=earlier)) == 8
    assert not made(server, "webhook_edit", since=earlier)


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_panels_do_not_wait_for_a_result_that_hangs(server, on_private_boards):
    party = on_private_boards
    server.faults.hang(1, "send")
    await party.leader["blue"].press(party.panel("blue"), SAID_IT)
    await party.until(lambda: not any(party.panel_of(person).laid for person in party.people))
    assert [request.status for request in made(server, "send")][-1] is None


async def test_joining_redraws_the_lobby_in_the_answer(server, bot):
    party = Party(server, players=8)
    await bot.start()
    await party.host.slash(party.home, "slam")
    lobby = party.showing("Join")
    await asyncio.sleep(0.3)
    for person in party.people[1:5]:
        assert person.name in (await person.press(lobby, "Join")).text
        await asyncio.sleep(0.1)
    assert not made(server, "edit")
    await asyncio.gather(*(person.press(lobby, "Join") for person in party.people[5:]))
    await party.until(lambda: all(person.name in lobby.text for person in party.people))


@pytest.mark.parametrize("server_options", [{"limits": Limits(messages=Rate(2, 2))}])
async def test_a_full_channel_shows_the_latest_board_as_soon_as_it_may(server, party):
    await party.start()
    await party.begin_round()
    cards = [menu[0] for menu in party.panel("blue").menus.values()]
    for card in cards:
        await party.leader["blue"].pick(party.panel("blue"), card)
    await party.until(lambda: (board := party.board("blue")) and len(board.cards) == len(cards))
    writes = [r for r in made(server, "send", "edit") if r.channel == party.room("blue").id]
    assert len(writes) < len(cards)
    assert 429 not in {request.status for request in server.requests}


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_a_talkative_leader_is_hushed_in_bulk(server, party):
    await party.start()
    await party.begin_round()
    room = party.room("blue")
    hints = {party.leader["blue"].say(room, f"psst {number}").id for number in range(60)}
    await party.until(lambda: hints.isdisjoint(room.messages))
    assert len(made(server, "delete", "bulk_delete")) <= 5


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_a_board_follows_the_chat_and_comes_back_when_deleted(server, party):
    await party.start()
    await party.begin_round()
    await party.place("blue")
    room, first = party.room("blue"), party.board("blue")
    for number in range(4):
        party.guess("blue", f"zeppelin {number}")
    await party.until(lambda: first.id not in room.messages)
    assert [*room.messages.values()][-1].cards == ["food"]
    server.faults.delete_message(party.board("blue"))
    assert (await party.until(lambda: party.board("blue"))).cards == ["food"]


@pytest.mark.parametrize("server_options", [ROOMY])
async def test_a_lobby_whose_answer_is_lost_is_not_sent_again(server, bot, party):
    server.faults.fail(404, 1, "callback", applied=True, code=10062)
    await party.start()
    assert sum("Leave" in message.buttons for message in party.public()) == 1
    assert [r.status for r in made(server, "callback")].count(404) == 1
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("server_options", [ROOMY | {"latency": 0.05}])
async def test_tapping_an_outdated_button_does_not_keep_it_there(party):
    await party.host.slash(party.home, "slam")
    lobby = await party.until(lambda: party.showing("Start"))
    for _ in range(30):
        if "Start" in lobby.buttons:
            await party.host.press(lobby, "Start")
    assert "Start" not in lobby.buttons
