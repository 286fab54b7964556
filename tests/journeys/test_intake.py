"""What reaches the listeners of somebody who has called `create_bot`."""


async def test_a_callers_listeners_get_every_message_and_edit(night):
    bot, heard = night.bots[0], []
    await night.start()
    await night.begin_round()

    @bot.listen()
    async def on_message(message):
        if not message.author.bot:
            heard.append(message.content)

    @bot.listen()
    async def on_raw_message_edit(event):
        await on_message(event.message)

    unrelated = await night.host.send(night.guild.create_text_channel("chat"), "unrelated")
    await night.host.edit(unrelated, "edited")
    await night.guesser("blue").send(night.room("blue"), "in a room")
    assert heard == ["unrelated", "edited", "in a room"]
