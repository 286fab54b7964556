import asyncio

import discord
import pytest

from testkit.simulated.night import Night, answer, refusal


def without(night, **denied):
    """A channel in which the bot lacks something."""
    overwrites = {night.env.bot.user: discord.PermissionOverwrite(**dict.fromkeys(denied, False))}
    return night.guild.create_text_channel("limited", overwrites=overwrites)


CLASSIC_PACKS = ["classic-de", "classic-en", "classic-es", "classic-fr", "classic-pt"]


def restrict_by_age(night, *channels):
    # SimCord has no age restriction, so it is set on the bot's own copy.
    for channel in channels:
        night.env.bot.get_channel(channel.id).nsfw = True


async def test_players_join_leave_change_team_and_are_shuffled(night):
    await night.lobby(3)
    ana, ben, cleo, dev, eli = night.people[:5]
    await night.press(dev, "Join")
    await night.press(ben, "Switch team")
    assert "Ana (host), Ben, Cleo\n🟠 **Orange**\nDev" in night.showing("Start").text
    assert "Orange needs at least two" in refusal(await night.press(ana, "Start"))
    assert "host, Ana," in refusal(await night.press(cleo, "Shuffle"))
    await night.press(ana, "Shuffle")
    assert "All set!" in night.showing("Start").text

    for _ in ("her seat", "the host's role"):
        await night.press(ana, "Leave")
    await night.press(eli, "Join")
    lobby = night.showing("Start").text
    assert "Ana" not in lobby
    assert lobby.count("(host)") == 1
    assert len(night.public()) == 1


async def test_the_host_changes_what_was_agreed(night):
    await night.lobby()
    assert "Intro · 10 rounds · Friendly spelling · classic-en" in night.showing("Start").text
    assert "Only the host" in refusal(await night.press(night.people[1], "Settings"))
    form = {"level": ["mixed"], "rounds": "7", "packs": ["classic-en"], "strictness": ["exact"]}

    for bad, line in [
        ({"rounds": "x"}, "1 to 50"),
        ({"rounds": "51"}, "1 to 50"),
    ]:
        shown = await night.press(night.host, "Settings")
        assert line in refusal(await night.host.submit_modal(shown, form | bad))
    await night.host.submit_modal(await night.press(night.host, "Settings"), form)
    await night.press(night.people[1], "I'm new")
    assert "Mixed · 7 rounds · Exact spelling · classic-en" in night.showing("Start").text
    assert "Ben (new)" in night.showing("Start").text


async def test_settings_pressed_while_the_form_is_being_saved_puts_nothing_back(night, monkeypatch):
    await night.lobby()
    form = await night.press(night.host, "Settings")
    table = night.bots[-1].services.tables.at(night.guild.id, night.home.id)
    submit, held = table.submit, []

    async def hold(move):
        held.append(move)

    # SimCord does one thing at a time, so the form's move is held until the press has come too.
    monkeypatch.setattr(table, "submit", hold)
    entered = {"level": ["easy"], "rounds": "7", "packs": ["classic-en"], "strictness": ["exact"]}
    await night.host.submit_modal(form, entered)
    monkeypatch.setattr(table, "submit", lambda move: asyncio.gather(*map(submit, [*held, move])))
    assert "7 rounds" not in night.showing("Start").text

    again = await night.press(night.host, "Settings")
    assert "7 rounds" in night.showing("Start").text
    assert "'value': '7'" in str(again.modal)


async def test_the_lobby_names_whoever_can_see_both_teams(night):
    await night.lobby()
    assert "can see both" not in night.showing("Start").text
    await night.press(night.with_role("Root", administrator=True), "Join")
    await night.press(night.with_role("Mod", manage_threads=True), "Join")
    assert "Mod, Root can see both" in night.showing("Start").text


async def test_a_missing_permission_is_named_with_its_channel_before_anything_starts(night):
    night.home = without(night, create_private_threads=True)
    line = f"In <#{night.home.id}> I need: **Create Private Threads**"
    assert line in refusal(await night.host.slash(night.home, "slam"))
    for player in night.people[1:4]:
        await night.press(player, "Join")
    assert "Private boards" in night.showing("Start").text
    await night.press(night.host, "Start")
    assert night.showing("Open my cards")
    assert night.home.threads == []


async def test_no_lobby_opens_where_the_bot_cannot_post(night):
    channel = without(night, view_channel=True)
    assert "View Channel" in refusal(await night.host.slash(channel, "slam"))
    assert "no game" in refusal(await night.host.slash(channel, "game status"))


async def test_a_player_who_could_not_write_in_a_thread_is_told_so(night):
    ben = night.people[1]
    muted = {ben: discord.PermissionOverwrite(send_messages_in_threads=False)}
    night.home = night.guild.create_text_channel("strict", overwrites=muted)
    await night.host.slash(night.home, "slam")
    await night.press(ben, "Join")
    assert "co-op" in night.showing("Start").text
    await night.press(ben, "Leave")
    for person in night.people[2:4]:
        await night.press(person, "Join")
    assert "Send Messages in Threads" in refusal(await night.press(ben, "Join"))


async def test_an_admin_maps_checks_and_unmaps_team_channels(night):
    assert "every permission" in answer(await night.map_channels())
    admin, blue, limited = night.admin, night.mapped["blue"], without(night, manage_roles=True)
    for bad in (
        {"blue": blue},
        {"blue": blue, "orange": blue},
        {"blue": blue, "orange": night.home},
    ):
        assert "two different" in refusal(
            await admin.slash(night.home, "wordslam-admin channels", **bad)
        )
    await admin.slash(night.home, "wordslam-admin channels", blue=blue, orange=limited)
    check = answer(await admin.slash(night.home, "wordslam-admin check"))
    assert f"In <#{limited.id}> I need: **Manage Roles" in check

    await admin.slash(night.home, "wordslam-admin channels")
    night.mapped = None
    await night.start()
    assert len(night.home.threads) == 2


async def test_admin_commands_need_manage_server_even_where_a_server_shows_them_to_all(night):
    commands = await night.env.bot.tree.fetch_commands()
    command = discord.utils.get(commands, name="wordslam-admin")
    night.guild.set_command_permissions(command, {night.host: True})
    assert "Manage Server" in refusal(await night.host.slash(night.home, "wordslam-admin channels"))


async def test_the_adult_pack_is_offered_only_where_every_channel_is_age_restricted(night):
    async def offered():
        return [c["value"] for c in await night.host.autocomplete(night.home, "slam", "pack", "")]

    assert await offered() == CLASSIC_PACKS
    assert "age-restricted" in refusal(
        await night.host.slash(night.home, "slam", pack="midnight-en")
    )
    restrict_by_age(night, night.home)
    assert "midnight-en" in await offered()
    await night.map_channels()
    assert "midnight-en" not in await offered()
    restrict_by_age(night, *night.mapped.values())
    await night.lobby(pack="midnight-en")
    night.env.bot.get_channel(night.home.id).nsfw = False
    assert "age-restricted" in refusal(await night.press(night.host, "Start"))


async def test_mixed_packs_offer_every_card_and_the_fullest_boards_fit_discords_limits(night):
    restrict_by_age(night, night.home)
    await night.start(pack="classic-en, midnight-en", rounds=1)
    await night.begin_round()
    blue, orange = night.leader.values()
    words = [word for menu in night.panel(blue).menus.values() for word in menu]
    assert len(words) == len(set(words)) > 150
    for leader in (blue, orange):
        for half in (words[::2], words[1::2]):
            for word in half:
                if leader is blue or word in words[:3]:
                    await leader.slash(night.home, "place", cards=f"/ {word}!")
    await orange.slash(night.home, "place", cards=" / ".join(night.board("blue").cards))
    assert len(night.board("orange").cards) == len(night.board("blue").cards) > 105
    await night.on_panel(orange, "60 s")
    assert "Not yet" in night.panel(blue).buttons
    await night.on_panel(blue, "Edit")
    assert len(night.panel(blue).menus) == 5
    await night.on_panel(blue, "They said it")
    assert night.score == "Blue 1 – 0 Orange"


@pytest.mark.parametrize("pack", ["@everyone [x](https://example.com)", "classic-en, nope"])
async def test_an_unknown_pack_is_refused_with_those_that_exist(night, pack):
    line = refusal(await night.host.slash(night.home, "slam", pack=pack))
    assert f"{', '.join(CLASSIC_PACKS)}." in line
    assert "@everyone" not in line


async def test_one_game_to_a_channel_and_one_seat_to_a_player(night):
    other = Night(night.env, night.bots, night.guild, "more", ["Ida"])
    await night.start()
    ben = night.people[1]
    assert "still open" in refusal(await other.host.slash(night.home, "slam"))
    assert "already have a seat" in refusal(await ben.slash(other.home, "slam"))
    assert "ordinary text channel" in refusal(await ben.slash(night.room("orange"), "slam"))

    await ben.slash(night.home, "game pause")
    await ben.slash(other.home, "slam")
    assert "Ben (host)" in other.showing("Start").text
    assert not night.can_see(ben, night.room("orange"))

    assert "still open" in refusal(await other.host.slash(night.home, "slam"))
    await night.env.advance_time(600)
    await other.host.slash(night.home, "slam")
    assert "a new game took its place" in night.said()
    assert "Ida (host)" in night.showing("Start").text


async def test_an_idle_lobby_closes_and_frees_its_channel(night):
    await night.lobby(2)
    await night.env.advance_time(30 * 60)
    [closed] = night.public()
    assert ("has closed" in closed.text, closed.buttons) == (True, [])
    await night.start()
    assert "Round 1" in night.said()


async def test_help_explains_the_game_in_private(night):
    result = await night.host.slash(night.home, "wordslam help")
    assert result.ephemeral
    assert "`/slam` opens a lobby" in answer(result)


async def test_forty_players_with_the_longest_names_fit_discords_limits(night):
    night.people = [night.with_role(f"{n:032}", manage_threads=True) for n in range(41)]
    night.host = night.people[0]
    await night.lobby(40, level="mixed", boards="channels")
    assert "full at 40" in refusal(await night.press(night.people[40], "Join"))
    await night.press(night.host, "Start")
    assert answer(await night.host.slash(night.home, "game status")).count("→") == 38
    assert night.public()[0].text.count(night.people[39].name) == 2


async def test_joining_by_command_again_changes_team_but_the_button_does_not(night):
    await night.lobby(players=1)
    ben = night.people[1]
    assert "Orange" in answer(await ben.slash(night.home, "game join"))
    assert "Blue" in answer(await ben.slash(night.home, "game join"))
    assert "already" in refusal(await night.press(ben, "Join"))


async def test_whoever_presses_rematch_second_joins_its_lobby(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    finale, newcomer = night.showing("Rematch").message, night.people[4]
    await night.host.click(finale, label="Rematch")
    await newcomer.click(finale, label="Rematch")
    [lobby] = [screen for screen in night.public() if "Start" in screen.buttons]
    assert newcomer.name in lobby.text


async def test_only_the_host_changes_the_bots_skill(night):
    await night.lobby(players=2, bots=1)
    assert night.host.name in refusal(await night.press(night.people[1], "Bots: normal"))
    await night.press(night.host, "Bots: normal")
    assert night.showing("Bots: sharp")
