import sqlite3

import pytest

from tests.journeys.night import refusal
from wordslam.store import games


def messages_in(channel):
    return f"/channels/{channel.id}/messages*"


async def test_a_move_that_cannot_be_saved_is_not_shown(night, monkeypatch, caplog):
    async def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    await night.start()
    await night.begin_round()
    with monkeypatch.context() as broken:
        broken.setattr(games, "save", disk_full)
        assert "went wrong" in refusal(await night.pick(night.leader["blue"], "yellow"))
    assert "disk is full" in caplog.text
    caplog.clear()
    await night.pick(night.leader["blue"], "plant")
    assert night.board("blue").cards == ["food", "plant"]


async def test_an_outage_in_one_channel_holds_up_no_other_and_loses_nothing(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("POST", messages_in(night.room("orange")), status=503, times=2)
    await night.guess("blue", night.word)
    assert night.score == "Blue 1 – 0 Orange"
    await night.env.advance_time(10)
    assert night.said(night.room("orange")).count("guessed it") == 1


async def test_a_message_that_automod_blocks_does_not_end_the_game(night):
    await night.start()
    await night.begin_round()
    night.env.inject_error("PATCH", messages_in(night.room("orange")), status=400, code=200000)
    await night.guess("blue", "rude")
    await night.guess("orange", night.word)
    assert "guessed it" in night.said(night.room("orange"))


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
    await night.press(night.host, "Resume")
    assert night.board("blue").cards == ["food", "yellow"]


async def test_if_threads_cannot_be_made_the_lobby_stays_open(night):
    await night.lobby()
    night.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "Start** again" in refusal(await night.press(night.host, "Start"))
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
    await night.env.advance_time(30)
    assert "quokka · wombat" in night.board("orange").text
