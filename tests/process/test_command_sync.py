import simcord

from wordslam.app import create_bot


async def test_registering_is_tried_again_until_discord_takes_it():
    bot = create_bot()
    env = simcord.Env(bot, settle_timeout=30)
    env.inject_error("PUT", "/applications/*/commands", status=503)
    try:
        await env.start()
        assert await bot.tree.fetch_commands() == []
        await env.advance_time(61)
        assert "slam" in [command.name for command in await bot.tree.fetch_commands()]
    finally:
        await env.shutdown()
        await bot.close()
