"""A drop-in run that the bot leads, and one that its caller leads."""

from scripts.screenshots.slam import near_misses


async def runs(camera):
    await _led_by_the_bot(camera)
    await _led_by_a_streamer(camera)


async def _led_by_the_bot(camera):
    host, home, wait = camera.host, camera.home, camera.env.advance_time
    await host.slash(home, "dropin")
    await camera.shot("dropin-start", host)
    for number, person in enumerate(camera.people[1:] + camera.people[1:3]):
        await wait(number % 3 * 8)
        await person.send(home, camera.game.phase.word.text.lower())
    await wait(60)
    await camera.shot("dropin-miss", host)
    await wait(49)
    word = camera.game.phase.word.text.lower()
    for person, text in zip(camera.people, [*near_misses(camera)[:4], f"{word} xl"], strict=False):
        await person.send(home, text)
    await camera.shot("dropin-hints", host)
    await camera.people[1].send(home, word)
    await camera.shot("dropin-result", host)
    await camera.tap(camera.people[1], "skip")
    await camera.tap(host, "pause")
    await host.slash(home, "game status")
    await camera.shot("dropin-paused", host)
    await camera.tap(host, "resume")
    await wait(120)
    await camera.shot("dropin-end", host)
    camera.sheet("dropin", "dropin-start", "dropin-hints", "dropin-end")
    camera.sheet("dropin-more", "dropin-miss", "dropin-result", "dropin-paused")


async def _led_by_a_streamer(camera):
    streamer, viewer = camera.people[:2]
    camera.home = home = camera.guild.create_text_channel("stream")
    await streamer.slash(home, "dropin", lead="me")
    await camera.shot("streamer-card", streamer)
    await camera.tap(streamer, "ready")
    await streamer.slash(home, "place", cards=camera.game.phase.word.clue)
    await viewer.send(home, near_misses(camera)[0])
    await camera.tap(streamer, "open")
    await camera.shot("streamer-desk", streamer)
    await viewer.send(home, camera.game.phase.word.text.lower())
    await camera.shot("streamer-next", streamer)
    camera.sheet("streamer", "streamer-card", "streamer-desk", "streamer-next")
