"""The games in somebody's own bot."""

import asyncio
import logging
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import pytest
import simcord
from discord import app_commands
from discord.ext import commands

from testkit.simulated import simulator
from testkit.simulated.night import Night, answer, refusal
from wordslam.store.files import sole_use

EXTENSION = "wordslam.extension"


class Admin(commands.Cog):
    """Named like one of ours."""

    @app_commands.command()
    async def poll(self, interaction):
        await interaction.response.send_message("Pizza?", view=Poll())

    @app_commands.command()
    async def crash(self, interaction):
        raise LookupError

    @commands.command()
    async def ping(self, context):
        await context.send("pong")

    @commands.command()
    async def games(self, context, verb):
        await getattr(context.bot, f"{verb}_extension")(EXTENSION)
        await context.bot.tree.sync()
        await context.send(f"{verb}ed")


async def owner_does(verb, night):
    await night.host.send(console := night.guild.create_text_channel(verb), f"!games {verb}")
    assert console.last_message.content == f"{verb}ed"


class Poll(discord.ui.View):
    @discord.ui.button(label="Yes")
    async def yes(self, interaction, button):
        # Slower than our listener, which must not get its answer in first.
        await asyncio.sleep(0.05)
        await interaction.response.send_message("Counted", ephemeral=True)


def their_bot(kind=commands.Bot, **options):
    options.setdefault("intents", discord.Intents.default() | discord.Intents(message_content=True))
    if kind is commands.AutoShardedBot:
        options["shard_count"] = 2
    return kind("!", **options)


@pytest.fixture
def running(monkeypatch, caplog):
    """Run a bot as its owner would: it loads the extension, and syncs for itself."""
    simulator.adjust(monkeypatch, lambda user: "en-US")

    @asynccontextmanager
    async def run(bot, *, load="in setup_hook"):
        async def setup_hook():
            await bot.add_cog(Admin())
            if load == "in setup_hook":
                await bot.load_extension(EXTENSION)
            await bot.tree.sync()

        bot.setup_hook = setup_hook
        if load == "before login":
            await bot.load_extension(EXTENSION)
        env = simcord.Env(bot, settle_timeout=30)
        try:
            await env.start()
            night = Night(env, [bot])
            await env.settle()
            if load == "once ready":
                await owner_does("load", night)
            yield night
        finally:
            await env.shutdown()
            await bot.close()
        assert not [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR]

    return run


def parts(bot):
    listeners = {event: list(each) for event, each in bot.extra_events.items() if each}
    return list(bot.cogs), [command.name for command in bot.tree.get_commands()], listeners


@pytest.mark.parametrize("load", ["before login", "in setup_hook", "once ready"])
@pytest.mark.parametrize("kind", [commands.Bot, commands.AutoShardedBot])
async def test_a_game_is_played_in_it(running, kind, load):
    async with running(their_bot(kind), load=load) as night:
        await night.start(rounds=1)
        await night.win_round("orange")
        assert night.score == "Blue 0 – 1 Orange"
        night.env.raise_errors()


async def test_the_last_result_can_be_undone_after_the_game_has_left_memory(running):
    async with running(their_bot()) as night:
        await night.start(rounds=1)
        await night.win_round("orange")
        await night.env.advance_time(60)
        assert "Blue 0 – 1 Orange" in answer(await night.host.slash(night.home, "game status"))
        await night.host.slash(night.home, "game undo")
        assert night.score == "Blue 0 – 0 Orange"


async def test_its_own_commands_views_and_error_handler_go_on_working(running):
    bot, failures = their_bot(), []

    @bot.tree.error
    async def on_error(interaction, error):
        failures.append(type(error.original))

    async with running(bot) as night:
        await night.lobby()
        poll = await night.host.slash(night.home, "poll")
        assert answer(await night.host.click(poll.response.message, label="Yes")) == "Counted"
        await night.host.send(night.home, "!ping")
        assert night.home.last_message.content == "pong"
        await night.host.slash(night.home, "crash")
        assert refusal(await night.host.slash(night.home, "slam"))
        assert failures == [LookupError]


async def test_a_players_words_ping_nobody_although_the_bot_allows_every_mention(running):
    async with running(their_bot(allowed_mentions=discord.AllowedMentions.all())) as night:
        await night.start()
        await night.begin_round()
        text = f"@everyone {night.people[7].mention}"
        shown = answer(await night.guesser("blue").slash(night.room("blue"), "guess", text=text))
        assert "everyone" in shown
        assert "@everyone" not in shown
        assert night.people[7].mention not in shown


async def test_nothing_of_discord_py_is_changed_and_nothing_is_synced(running):
    def snapshot():
        return (
            [dict(vars(each)) for each in (bot, bot.http, bot.tree, discord.http.Route)],
            dict(bot._connection.parsers),
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY,
            list(logging.getLogger("discord.http").filters),
            (bot.tree.translator, bot.allowed_mentions, len(night.env.http_requests)),
        )

    async with running(bot := their_bot(), load=None) as night:
        before = snapshot()
        await bot.load_extension(EXTENSION)
        assert snapshot() == before


async def test_the_commands_stay_in_servers_whatever_the_bot_allows(running):
    everywhere = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
    installs = app_commands.AppInstallationType(guild=True, user=True)
    async with running(bot := their_bot(allowed_contexts=everywhere, allowed_installs=installs)):
        for name in ("slam", "wordslam-admin"):
            payload = bot.tree.get_command(name).to_dict(bot.tree)
            assert (payload["contexts"], payload["integration_types"]) == ([0], [0])


async def test_unloaded_it_leaves_nothing_and_loaded_again_it_resumes(running, tmp_path):
    async with running(bot := their_bot(), load=None) as night:
        before, tasks = parts(bot), asyncio.all_tasks()
        await owner_does("load", night)
        await night.start()
        await night.win_round("blue")
        await night.begin_round()
        word = night.word

        await owner_does("unload", night)
        assert (parts(bot), asyncio.all_tasks() - tasks) == (before, set())
        requests = len(night.env.http_requests)
        await night.guess("blue", word)
        await night.env.advance_time(600)
        assert len(night.env.http_requests) == requests
        with sole_use(tmp_path / "wordslam.db"):
            assert not (tmp_path / "wordslam.db-wal").exists()

        await owner_does("load", night)
        await owner_does("reload", night)
        await night.press(night.host, "Resume")
        await night.guess("orange", word)
        assert night.score == "Blue 1 – 1 Orange"


async def test_loaded_once_ready_it_notices_a_server_that_has_gone(running, tmp_path):
    async with running(their_bot()) as night:
        await night.lobby()
        await owner_does("unload", night)
        with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db, db:
            db.execute("UPDATE games SET guild_id = 5")
        await owner_does("load", night)
        with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db:
            assert db.execute("SELECT guild_id FROM servers WHERE removed_at").fetchall() == [(5,)]


async def test_a_bot_without_shards_pauses_its_games_when_it_loses_the_gateway(running):
    async with running(bot := their_bot()) as night:
        await night.start()
        await night.begin_round()
        bot.dispatch("disconnect")
        bot.dispatch("connect")
        await asyncio.sleep(0.1)
        await night.env.settle()
        assert night.showing("Resume")


async def test_a_command_that_arrives_twice_acts_once(running):
    async with running(bot := their_bot()) as night:
        parse = bot._connection.parsers["INTERACTION_CREATE"]
        bot._connection.parsers["INTERACTION_CREATE"] = lambda data: (parse(data), parse(data))
        await night.lobby(players=2)
        assert sum(r.path.endswith("/callback") for r in night.env.http_requests) == 2
        night.env.raise_errors()


async def test_a_clash_of_names_is_reported_and_changes_nothing(tmp_path):
    bot = their_bot()
    for name in ("game", "guess"):
        bot.tree.add_command(app_commands.Group(name=name, description="Theirs"))
    before = parts(bot)
    with pytest.raises(commands.ExtensionFailed, match="already has /guess, /game"):
        await bot.load_extension(EXTENSION)
    with sole_use(tmp_path / "wordslam.db"):
        assert parts(bot) == before


async def test_a_database_that_is_in_use_is_refused(tmp_path):
    with (
        sole_use(tmp_path / "wordslam.db"),
        pytest.raises(commands.ExtensionFailed, match="already running"),
    ):
        await their_bot().load_extension(EXTENSION)


async def test_the_intents_for_events_and_calls_are_optional(running):
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
    async with running(their_bot(intents=intents)) as night:
        admin = night.with_role("Admin", manage_guild=True)
        told = await admin.slash(night.home, "wordslam-admin night", event="1")
        assert "Scheduled Events intent" in told.response.content
        night.home = night.guild.create_voice_channel("Lounge")
        told = await admin.slash(night.home, "wordslam-admin check")
        assert "Voice States intent" in told.response.content
        await night.lobby(2)
        assert "Seat the call" not in night.showing("Start").buttons
        await night.press(night.host, "Start")
        assert night.showing("Open my cards")


async def test_missing_intents_are_named():
    with pytest.raises(commands.ExtensionFailed, match="guild_messages"):
        await their_bot(intents=discord.Intents(guilds=True)).load_extension(EXTENSION)


async def test_the_bots_own_settings_are_not_judged(monkeypatch):
    monkeypatch.setenv("DISCORD_API_URL", "its own proxy")
    await (bot := their_bot()).load_extension(EXTENSION)
    assert bot.tree.get_command("slam")
    await bot.unload_extension(EXTENSION)
