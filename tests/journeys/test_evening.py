"""Nine friends, an evening of both games, and nobody managing the bot."""

import re

from testkit.simulated.night import NAMES, Night, answer
from testkit.simulated.split import Split


async def test_the_evening_runs_itself(night):
    owner = night.env.create_user("Olga")
    guild = night.env.create_guild(owner=owner)
    night = Night(night.env, night.bots, guild, names=NAMES)
    night.host = guild.add_member(owner)
    night.people.insert(0, night.host)
    home, latecomer = night.home, night.people[8]
    await night.start(8, rounds=9, boards="channels")
    assert "Olga can see both team channels" in night.said()

    def guesser(team):
        """The owner can see both threads, so seeing one says nothing of her team."""
        return next(person for person in night.guessers[team] if person is not night.host)

    async def guessed_by(team):
        await night.env.advance_time(35)
        await guesser(team).send(night.room(team), "is it a quokka?")
        await guesser(team).send(night.room(team), night.word.lower())

    async def play(team):
        await night.begin_round()
        await guessed_by(team)

    await play("blue")
    await play("orange")
    # Round 3 is shouted into the voice call.
    await night.begin_round()
    await night.on_panel(night.leader["blue"], "They said it")
    assert night.score == "Blue 2 – 1 Orange"

    # In round 4 a leader has to go, and a teammate takes over the word and the board.
    await night.begin_round()
    team = next(team for team, leader in night.leader.items() if leader is not night.host)
    leaver, word = night.leader[team], night.word
    await leaver.slash(home, "game leave")
    night.players.remove(leaver)
    assert not night.can_see(leaver, night.room(team))
    heir = next(
        p for p in night.players if f"{p.mention}, you lead" in night.said(night.room(team))
    )
    await night.press(heir, "Open my cards", night.room(team))
    desk = night.panel(heir, night.room(team))
    assert (desk.secret, "FOOD" in desk.text) == (word, True)
    await heir.click(desk.message, label="They said it")
    await play("orange" if team == "blue" else "blue")
    assert night.score == "Blue 3 – 2 Orange"

    # In round 6 the ninth friend turns up, and plays on the smaller team from the next.
    await night.begin_round()
    await night.press(latecomer, "Join")
    await latecomer.send(night.room(team), night.word)
    assert night.score == "Blue 3 – 2 Orange"
    await guessed_by("orange")
    night.players.append(latecomer)

    # In round 7 a leader has looked at the word and fallen asleep.
    await night.open_cards()
    sleeper, word = night.leader["blue"], night.word
    await night.on_panel(night.leader["orange"], "Ready")
    await night.env.advance_time(65)
    assert f"{sleeper.mention}, your rival is ready" in night.said()
    await night.env.advance_time(25)
    await night.begin_round()
    assert (night.leader["blue"] is sleeper, night.word == word) == (False, False)
    await guessed_by("blue")

    # Round 8 is called wrongly, undone and played again.
    await night.begin_round()
    await night.on_panel(night.leader["orange"], "They said it")
    assert night.score == "Blue 4 – 4 Orange"
    await night.host.slash(home, "game undo")
    assert night.score == "Blue 4 – 3 Orange"
    await play("blue")
    await play("orange")
    end = night.showing("Rematch").text
    assert all(part in end for part in ("Blue wins", "Blue 5 – 4 Orange", "Tonight"))

    # Someone other than the host asks for a rematch, which the leaver is back for.
    await night.press(latecomer, "Rematch")
    await night.press(leaver, "Join")
    night.players.append(leaver)
    await night.press(night.host, "Start")
    for _ in range(9):
        await play("orange")
    assert "Orange wins" in night.showing("Rematch").text
    words = re.findall(r"# 🎉 (.*)", night.said())
    assert len(set(words)) == len(words) == 19

    await night.press(sleeper, "Play Split")
    await night.press(night.host, "Start")
    split = Split(night, night.players)
    await split.fill()
    await split.play_out(favourite=latecomer)
    assert len(split.score) == 9
    assert max(split.score.values()) > 0

    board = answer(await leaver.slash(home, "wordslam leaderboard"))
    assert all(person.name in board for person in night.players)
    assert all(thread.archived for thread in night.bots[0].get_channel(home.id).threads)
