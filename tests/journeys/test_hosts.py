"""Hosts, kicks and members who come and go, from one game to the next."""

import pytest

from testkit.simulated.night import answer, refusal


async def leave_server(night, person):
    night.env.backend.remove_member(night.guild.id, person.id)
    await night.env.settle()


async def test_the_host_the_level_and_the_rounds_last_through_a_rematch(night):
    await night.start()
    await night.win_round("blue")
    await night.host.slash(night.home, "game stop")
    assert "**Ana** stopped it" in night.said()
    await night.press(night.people[2], "Rematch")
    lobby = night.showing("Start").text
    assert all(part in lobby for part in ("Ana (host)", "Intro", "10 rounds"))


@pytest.mark.parametrize("again", ["Rematch", "Play Split"])
async def test_a_host_runs_the_evening_without_a_seat(night, again):
    await night.lobby(5)
    await night.press(night.host, "Leave")
    assert "**Ana** hosts without playing" in night.showing("Start").text
    await night.press(night.host, "Start")
    await night.more(night.host, "Pause")
    assert "Paused by Ana" in night.showing("Resume").text
    await night.host.slash(night.home, "game stop")
    await night.press(night.host, again)
    lobby = night.showing("Start").text
    assert all(part in lobby for part in ("**Ana** hosts without playing", "Ben", "Eli"))
    await night.press(night.host, "Start")
    assert "Start" not in night.public()[-1].buttons


async def test_a_kick_holds_through_a_rematch(night):
    await night.start(5)
    kicked = night.people[4]
    await night.host.slash(night.home, "game kick", player=kicked)
    assert "removed" in refusal(await night.press(kicked, "Join"))
    await night.host.slash(night.home, "game stop")
    assert "removed" in refusal(await night.press(kicked, "Rematch"))
    await night.press(night.host, "Rematch")
    assert "removed" in refusal(await night.press(kicked, "Join"))
    assert "can join" in answer(await night.host.slash(night.home, "game unkick", player=kicked))
    await night.press(kicked, "Join")
    assert kicked.name in night.showing("Start").text


async def test_whoever_has_left_the_server_is_not_seated_by_start_or_rematch(night):
    await night.lobby(4)
    await leave_server(night, night.people[3])
    await night.press(night.host, "Start")
    assert "Word Slam for three" in night.said()
    await night.host.slash(night.home, "game stop")
    await leave_server(night, night.people[2])
    await night.press(night.host, "Rematch")
    assert "co-op for two" in night.showing("Start").text


async def test_a_leader_who_has_left_the_server_loses_their_seat_on_missing_the_call(night):
    await night.start(6, boards="private")
    night.read_the_leaders()
    await leave_server(night, gone := night.leader["blue"])
    await night.env.advance_time(45)
    assert f"**{gone.name}** left the game" in night.said()


async def test_a_deleted_guess_leaves_the_other_board_and_the_result(night):
    await night.start()
    await night.begin_round()
    early, late = [await night.guess("blue", text) for text in ("rudeness", "insult")]
    await night.guesser("blue").delete(early)
    assert "rudeness" not in night.board("orange").text
    assert "insult" in night.board("orange").text
    await night.guess("orange", night.word)
    await night.guesser("blue").delete(late)
    assert "insult" not in night.said(night.room("orange"))


async def test_a_guess_that_cannot_count_is_answered_once_where_it_was_typed(night):
    await night.start()
    await night.begin_round(place=None)
    for _ in range(2):
        await night.guess("blue", "pizza")
    assert night.said(night.room("blue")).count("first card.") == 1
    await night.pick(night.leader["blue"], "food")
    for _ in range(2):
        await night.guesser("blue").send(night.home, "pizza")
    assert night.said().count(f"count only in <#{night.room('blue').id}>") == 1


async def test_a_timer_is_stated_in_words_and_no_finished_board_counts_down(night):
    await night.start()
    await night.begin_round()
    for leader in night.leader.values():
        await night.on_panel(leader, "60 s")
    for wait, left in ((0, 60), (30, 30), (20, 10)):
        await night.env.advance_time(wait)
        assert f"{left} seconds left" in night.board("blue").text
    await night.env.advance_time(10)
    assert "seconds left" not in night.said(night.room("blue"))


async def test_mentioning_the_bot_gets_one_line_of_help(night):
    for _ in range(2):
        await night.host.send(night.home, f"hey {night.env.bot.user.mention}, how do I play?")
    (line,) = night.public()
    assert "`/slam`" in line.text


async def test_an_older_games_rematch_lifts_no_kick(night):
    await night.start(5, boards="private")
    await night.host.slash(night.home, "game stop")
    older, kicked = night.showing("Rematch").message, night.people[4]
    for label in ("Rematch", "Start"):
        await night.press(night.host, label)
    await night.host.slash(night.home, "game kick", player=kicked)
    await night.host.slash(night.home, "game stop")
    assert "removed" in refusal(await kicked.click(older, label="Rematch"))
    await night.host.click(older, label="Rematch")
    assert kicked.name not in night.showing("Start").text


async def test_a_moderators_rematch_gathers_the_players_and_seats_nobody_else(night):
    await night.lobby(5)
    for label in ("Leave", "Start"):
        await night.press(night.host, label)
    moderator = night.with_role("Mod", manage_messages=True)
    await moderator.slash(night.home, "game stop")
    await night.press(moderator, "Rematch")
    assert "already in" in refusal(await night.press(night.host, "Rematch"))
    lobby = night.showing("Start").text
    assert ("Ben" in lobby, "Mod" in lobby, "**Ana** hosts without" in lobby) == (True, False, True)


async def test_a_deleted_slash_guess_leaves_the_result_even_in_the_next_round(night):
    await night.start()
    await night.begin_round()
    shown = await night.guesser("blue").slash(night.room("blue"), "guess", text="rudeness")
    await night.guess("orange", night.word)
    await night.begin_round()
    assert "rudeness" in night.said(night.room("orange"))
    await night.with_role("Mod", administrator=True).delete(shown.response)
    assert "rudeness" not in night.said(night.room("orange"))


async def test_a_card_stops_saying_ready_when_a_long_pause_has_taken_that_back(night):
    await night.start()
    await night.open_cards()
    await night.on_panel(leader := night.leader["blue"], "Ready")
    await night.more(night.host, "Pause")
    await night.env.advance_time(120)
    await night.press(night.host, "Resume")
    assert "You're ready" not in night.panel(leader).text
