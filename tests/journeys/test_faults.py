import discord
import pytest

from testkit.simulated.night import refusal


def messages_in(channel):
    return f"/channels/{channel.id}/messages*"


async def test_an_outage_in_one_channel_holds_up_no_other_and_loses_nothing(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("POST", messages_in(night.room("orange")), status=503, times=2)
    await night.guess("blue", night.word)
    assert night.score == "Blue 1 – 0 Orange"
    await night.env.advance_time(10)
    assert night.said(night.room("orange")).count("guessed it") == 1


async def test_a_guess_that_automod_blocks_holds_up_no_card(night):
    await night.start()
    await night.begin_round()
    blocked = {"status": 400, "code": 200000}
    night.env.inject_error("PATCH", messages_in(night.room("orange")), **blocked)
    await night.guess("blue", "rude")
    night.env.inject_error("PATCH", messages_in(night.room("orange")), **blocked)
    await night.pick(night.leader["orange"], "yellow")
    assert night.board("orange").cards == ["food", "yellow"]
    assert "rude" not in night.board("orange").text


async def test_an_announcement_that_automod_blocks_holds_up_no_other(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("POST", messages_in(night.home), status=400, code=200000)
    await night.guess("blue", night.word)
    assert "Round 2 of" in night.showing("Open my cards").text


async def test_leaders_lose_no_turn_to_an_outage(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("POST", messages_in(night.home), status=503, times=5)
    await night.guess("blue", night.word)
    await night.env.advance_time(60)
    assert "Round 2 of" in night.said()
    assert "wasn't ready" not in night.said()


async def test_a_board_whose_sending_went_unconfirmed_is_found_and_brought_up_to_date(
    night, monkeypatch
):
    await night.start()
    await night.open_cards()
    send, lost = discord.PartialMessageable.send, []

    async def lose_the_reply(channel, **message):
        sent = await send(channel, **message)
        if channel.id == night.room("blue").id and not lost:
            lost.append(sent)
            raise ConnectionResetError
        return sent

    monkeypatch.setattr(discord.PartialMessageable, "send", lose_the_reply)
    # The first search for it fails too, so that a card is placed before it is found.
    night.env.inject_error("GET", messages_in(night.room("blue")), status=503)
    for leader in night.leader.values():
        await night.on_panel(leader, "Ready")
    await night.pick(night.leader["blue"], "food")
    assert (night.board("blue").message.id, night.board("blue").cards) == (lost[0].id, ["food"])


async def test_a_thread_archived_during_a_pause_is_reopened(night):
    await night.start()
    await night.begin_round()
    await night.host.slash(night.home, "game pause")
    night.env.backend.edit_channel(night.room("blue").id, {}, thread_metadata={"archived": True})
    await night.press(night.host, "Resume")
    assert not (await night.env.bot.fetch_channel(night.room("blue").id)).archived


@pytest.mark.parametrize("command", ["card", "game join"])
async def test_a_guesser_who_left_their_thread_gets_back_in(night, command):
    await night.start()
    await night.begin_round()
    guesser, room = night.guesser("blue"), night.room("blue")
    night.env.backend.remove_thread_member(room.id, guesser.id)
    await guesser.slash(night.home, command)
    assert night.can_see(guesser, room)


async def test_a_deleted_board_comes_back(night):
    await night.start()
    await night.begin_round()
    await night.with_role("Root", administrator=True).delete(night.board("blue").message)
    await night.pick(night.leader["blue"], "yellow")
    assert night.board("blue").cards == ["food", "yellow"]


async def test_a_permission_lost_mid_game_pauses_it_until_it_is_back(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("*", messages_in(night.room("blue")), status=403, code=50013, times=2)
    await night.pick(night.leader["blue"], "yellow")
    assert "lost a permission" in night.showing("Resume").text
    check = await night.with_role("Root", administrator=True).slash(
        night.room("orange"), "wordslam-admin check"
    )
    assert "private threads" in refusal(check)
    await night.press(night.host, "Resume")
    assert night.board("blue").cards == ["food", "yellow"]


async def test_if_threads_cannot_be_made_the_game_starts_without_them(night):
    await night.lobby()
    night.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    await night.press(night.host, "Start")
    assert "Round 1" in night.said()


@pytest.mark.parametrize("settings", [{"WORDSLAM_EDIT_INTERVAL": "30"}])
async def test_overheard_guesses_are_gathered_but_cards_never_wait(night):
    await night.start()
    await night.begin_round()
    assert night.board("orange").cards == ["food"]
    before = len(night.env.http_requests)
    for text in ("quokka", "wombat"):
        await night.guess("blue", text)
    assert len(night.env.http_requests) == before
    await night.env.advance_time(31)
    assert "quokka · wombat" in night.board("orange").text
