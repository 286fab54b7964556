import sqlite3
from contextlib import closing

from testkit.simulated.night import refusal


async def test_in_the_lobby(night):
    await night.lobby(3, rounds=1)
    form = await night.press(night.host, "Settings")
    await night.restart()
    fields = {"level": ["easy"], "rounds": "1", "packs": ["classic-en"], "strictness": ["friendly"]}
    assert (await night.host.submit_modal(form, fields)).acknowledged
    night.players = night.people[:4]
    await night.press(night.people[3], "Join")
    assert len(night.public()) == 1
    await night.press(night.host, "Start")
    await night.win_round("blue")
    assert "Blue wins!" in night.said()


async def test_while_the_leaders_get_ready(night):
    await night.start()
    await night.open_cards()
    blue, orange = night.leader.values()
    word = night.word
    await night.on_panel(blue, "Ready")
    await night.restart()
    assert "paused" in refusal(await night.on_panel(orange, "Ready"))
    await night.env.advance_time(120)
    await night.press(night.guesser("blue"), "Resume", night.room("blue"))
    await night.on_panel(orange, "Ready")
    await night.on_panel(blue, "Ready")
    await night.pick(blue, "food")
    await night.guess("blue", word)
    assert night.score == "Blue 1 – 0 Orange"


async def test_mid_round_with_the_boards_and_the_time_that_was_left(night):
    await night.start()
    await night.win_round("orange")
    await night.begin_round()
    blue, orange = night.leader.values()
    await night.on_panel(blue, "60 s")
    await night.on_panel(orange, "60 s")
    await night.env.advance_time(20)
    before = len(night.public())
    await night.restart()
    await night.restart()

    assert len(night.public()) == before + 1
    assert "restarted" in night.showing("Resume").text
    await night.guess("blue", night.word)
    await night.env.advance_time(600)
    await night.press(night.host, "Resume")
    assert "Paused" not in night.said() + night.said(night.room("blue"))
    await night.pick(blue, "yellow")
    assert night.board("blue").cards == ["food", "yellow"]
    assert f"<t:{int(night.env.now().timestamp()) + 40}:R>" in night.board("blue").text
    await night.env.advance_time(40)
    assert "Time is up." in night.said()
    assert night.score == "Blue 0 – 1 Orange"


async def test_in_mapped_channels_access_is_still_put_back(night):
    await night.map_channels()
    await night.start(rounds=1)
    await night.restart()
    await night.press(night.host, "Resume")
    await night.win_round("blue")
    assert not any(night.env.bot.get_channel(room.id).overwrites for room in night.mapped.values())


async def test_after_the_end_nothing_is_repeated_and_rematch_works(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    before = len(night.env.http_requests)
    await night.restart()
    assert {request.method for request in night.env.http_requests[before:]} == {"GET"}
    await night.press(night.host, "Rematch")
    assert "All set!" in night.showing("Start").text


async def test_a_message_sent_just_before_a_crash_is_not_sent_again(night, tmp_path):
    await night.start()
    await night.win_round("blue")
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db, db:
        assert db.execute("DELETE FROM postings WHERE key = 'event/2'").rowcount == 1
    await night.restart()
    assert night.said().count("Round 2 of") == 1


async def test_after_two_days_only_a_games_statistics_are_left(night, tmp_path):
    await night.start(rounds=1)
    await night.win_round("blue")
    await night.env.advance_time(2 * 24 * 3600 + 1)
    await night.restart()
    assert "is over" in refusal(await night.press(night.host, "Rematch"))
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db:
        holding = {row.split('"')[1] for row in db.iterdump() if "Cleo" in row}
    assert holding == {"tallies"}


async def test_commands_are_synced_only_when_they_differ(night, tmp_path):
    def syncs():
        return sum(
            r.method == "PUT" and r.path.endswith("/commands") for r in night.env.http_requests
        )

    await night.restart()
    assert syncs() == 1
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db, db:
        db.execute("UPDATE synced_commands SET digest = 'of an older release'")
    await night.restart()
    assert syncs() == 2


async def test_undo_takes_the_last_result_whichever_games_are_in_memory(night):
    def game_called():
        """A button's id names its game."""
        row, *_ = night.showing("Open my cards").message.components
        return row.children[0].custom_id

    games = []
    for winner in ("blue", "orange"):
        await night.start(rounds=1)
        games.append(game_called())
        await night.win_round(winner)
    await night.press(night.host, "Rematch")
    await night.host.slash(night.home, "game stop")
    await night.env.advance_time(60)
    first_call = next(screen for screen in night.public() if "Open my cards" in screen.buttons)
    await night.host.click(first_call.message, label="Open my cards")

    await night.host.slash(night.home, "game undo")
    assert [game == game_called() for game in games] == [False, True]
