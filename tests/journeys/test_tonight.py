"""The ruling "The evening": each finale's standings and picture."""

import re

import discord

from testkit.simulated.left import LeftClues
from testkit.simulated.split import Split


def tonight(night):
    return re.search("^Tonight.*", night.showing("Rematch").text, re.MULTILINE)[0].replace("*", "")


def pictured(night):
    """The alt text of the finale's picture, which stands above its buttons."""
    [item] = night.showing("Rematch").message.components[0].children[-2].items
    return item.description


async def play(night, winner, seconds=5, **options):
    await night.start(rounds=1, **options)
    await night.begin_round()
    word = night.word
    await night.pick(night.leader[winner], "yellow")
    await night.env.advance_time(seconds)
    await night.guess(winner, word)
    return word


async def test_two_team_games_stand_one_all_across_a_restart(night):
    await play(night, "blue")
    assert tonight(night) == "Tonight: Blue 1–0 Orange"
    await night.env.advance_time(59 * 60)
    await night.restart()
    await night.press(night.host, "Rematch")
    await night.press(night.host, "Start")
    await night.win_round("orange")
    assert tonight(night) == "Tonight: Blue 1–1 Orange"
    await night.host.slash(night.home, "game undo")
    await night.win_round("blue")
    assert tonight(night) == "Tonight: Blue 2–0 Orange"


async def test_an_hours_break_begins_another_evening(night):
    word = await play(night, "blue")
    await night.env.advance_time(61 * 60)
    await play(night, "orange")
    assert tonight(night) == "Tonight: Blue 0–1 Orange"
    assert f" {word} (" not in pictured(night)


async def test_the_picture_has_the_winners_the_best_players_and_the_three_fastest_boards(night):
    words = [await play(night, "blue", seconds) for seconds in (20, 40, 10, 30)]
    alt = pictured(night)
    winners = {night.leader["blue"].name, night.guesser("blue").name}
    assert set(re.search(r"Winners: (.*?)\.", alt)[1].split(", ")) == winners
    assert re.search(r"Best guesser: \w+, \d words\. Best leader: \w+, \d words\.", alt)
    assert re.findall(r"\. ([^.]+) \(\w+ · \d+\xa0s\): FOOD, YELLOW", alt) == [
        words[n] for n in (2, 0, 3)
    ]
    finale = night.showing("Rematch")
    assert len(re.findall(r"\w+", re.sub(".*/clue.*", "", finale.text))) <= 12
    assert finale.message.attachments[0].size < 40_000


async def test_with_split_the_standings_are_each_players_wins(night):
    await play(night, "blue")
    winners = night.leader["blue"], night.guesser("blue")
    split = Split(night)
    await split.deal(4, length="quick")
    await split.play_out()
    finale = night.showing("Rematch").text
    assert all(person.name in tonight(night) for person in winners)
    assert "\xa0win" in tonight(night)
    assert all(person.name in finale.partition("Tonight")[0] for person in split.players)
    assert len(re.findall("[\U0001f300-\U0001faff]", finale)) <= 4
    assert "FOOD, YELLOW" in pictured(night)


async def test_somebody_who_is_forgotten_drops_out_of_the_evening(night):
    await play(night, "blue")
    gone = next(p for p in (night.leader["blue"], night.guesser("blue")) if p is not night.host)
    await gone.slash(night.home, "wordslam forget-me")
    night.people.remove(gone)
    await night.start(3, rounds=1)
    await night.lead_alone()
    await night.guesser("blue").send(night.home, night.word)
    await night.host.slash(night.home, "game stop")
    assert "2 games" in pictured(night)
    assert gone.name not in night.showing("Rematch").text + pictured(night)


async def test_no_adult_board_is_shown_once_the_channel_is_not_age_restricted(night):
    night.env.bot.get_channel(night.home.id).nsfw = True
    word = await play(night, "blue", pack="midnight-en")
    assert f" {word} (" in pictured(night)
    night.env.bot.get_channel(night.home.id).nsfw = False
    await play(night, "blue")
    assert "2 games" in pictured(night)
    assert f" {word} (" not in pictured(night)


async def test_a_name_that_the_font_lacks_is_text_instead(night):
    names = ("太郎", "花子", "次郎")
    night.people[1:] = [night.guild.add_member(night.env.create_user(name)) for name in names]
    await night.start(rounds=1)
    await night.begin_round()
    team = "orange" if night.guesser("blue") is night.host else "blue"
    await night.guess(team, night.word)
    assert f"**Best guesser:** {night.guesser(team).name}" in night.showing("Rematch").text
    assert "**Winners:**" in night.showing("Rematch").text


async def test_where_no_picture_can_go_the_finale_has_it_all_as_text(night):
    no_files = {night.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.home = night.guild.create_text_channel("plain", overwrites=no_files)
    word = await play(night, "blue")
    finale = night.showing("Rematch").text
    for part in ("Winners", "Best guesser", "Best leader", word, "YELLOW"):
        assert part in finale


async def test_no_board_is_shown_whose_word_is_now_reserved(night):
    await night.import_pack(night.with_role("Admin", manage_guild=True), "mine", b"Nether Star")
    word = await play(night, "blue", pack="mine")
    assert word in pictured(night)
    await LeftClues(night).leave(night.people[5], word="Nether Star")
    await play(night, "blue")
    assert word not in pictured(night)
