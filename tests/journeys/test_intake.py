"""Which messages the bot takes the time to read."""


async def test_only_messages_in_a_games_channels_or_to_the_bot_are_read(night):
    bot, heard = night.bots[0], []

    @bot.listen()
    async def on_message(message):
        if not message.author.bot:
            heard.append(message.content)

    await night.start()
    await night.begin_round()
    elsewhere, to_the_bot = night.guild.create_text_channel("chat"), f"{bot.user.mention} help"
    await night.host.send(elsewhere, "unrelated")
    await night.host.send(elsewhere, f"{night.people[1].mention} hello")
    await night.host.send(elsewhere, to_the_bot)
    await night.host.send(night.home, "at home")
    await night.guesser("blue").send(night.room("blue"), "in a room")
    assert heard == [to_the_bot, "at home", "in a room"]
