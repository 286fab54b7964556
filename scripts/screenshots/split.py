"""Split, from the lobby to the winner."""

from wordslam.games.split.state import Picking

_WORDS = {
    "en": "lighthouse, pancake, volcano, penguin, ???",
    "de": "Leuchtturm, Pfannkuchen, Vulkan, Pinguin, ???",
}


async def game(camera):
    host, home = camera.host, camera.home
    await camera.gather("split", 5, length="quick")
    await camera.shot("split-lobby", host)
    await camera.tap(host, "start")
    await camera.shot("split-start", host)
    await camera.tap(host, "open")
    for colour in ("red", "blue", "green"):
        await host.select(camera.private(host)[-1].message, [colour])
    form = await camera.tap(host, "write")
    await camera.shot("split-form", host, target=form)
    await host.submit_modal(form, {"words": _WORDS[camera.language]})
    await camera.shot("split-slips", host)
    await camera.tap(host, "begin")
    camera.sheet("split-before", "split-lobby", "split-start", "split-form", "split-slips")

    for _ in range(7):
        await _win_round(camera)
    first, second = camera.those(camera.game.describers)
    for describer in (first, second):
        await camera.tap(describer, "open")
    await camera.shot("split-word", first)
    for describer in (first, second):
        await camera.tap(describer, "ready")
    guesser = camera.those(camera.game.guessers)[0]
    await camera.tap(guesser, "open")
    await camera.shot("split-hand", guesser)
    await camera.shot("split-describing", first)
    await camera.tap(first, "said_it")
    await camera.shot("split-who", first)
    camera.sheet("split-round", "split-word", "split-hand", "split-describing", "split-who")

    await first.slash(home, "say", text="hmm")
    await second.send(home, "🎉")
    await camera.shot("split-foul", second)
    await camera.env.advance_time(9)
    await guesser.send(home, camera.game.describer(first.id).card.text.lower())
    await camera.shot("split-result", guesser)
    await host.slash(home, "game pause")
    await host.slash(home, "game status")
    await camera.shot("split-status", host)
    await camera.tap(host, "resume")
    await camera.env.advance_time(15)
    while not camera.game.ending:
        await _win_round(camera)
    await camera.shot("split-winner", host)
    camera.sheet("split-after", "split-foul", "split-result", "split-status", "split-winner")
    camera.sheet("split", "split-slips", "split-describing", "split-result")


async def twelve(camera):
    host = camera.host
    names = ("Ivo", "Jun", "Kira", "Lou")
    camera.people += [camera.guild.add_member(camera.env.create_user(name)) for name in names]
    await camera.gather("split", 12)
    await camera.tap(host, "start")
    await camera.shot("twelve-writing", camera.people[1])
    await camera.tap(host, "begin")
    for _ in range(18):
        await _win_round(camera)
    await _get_ready(camera)
    guesser = camera.those(camera.game.guessers)[0]
    await camera.tap(guesser, "open")
    await camera.shot("twelve-table", guesser)
    await camera.env.advance_time(110)
    await camera.shot("twelve-late", guesser)
    await host.slash(camera.home, "game status")
    await camera.shot("twelve-status", host)
    camera.sheet("split-twelve", "twelve-writing", "twelve-table", "twelve-late", "twelve-status")


async def _get_ready(camera):
    for button in ("open", "ready"):
        for describer in camera.those(camera.game.describers):
            await camera.tap(describer, button)


async def _win_round(camera):
    await _get_ready(camera)
    await camera.env.advance_time(10)
    game = camera.game
    guesser = camera.those(game.guessers)[game.round % 3]
    await guesser.send(camera.home, game.describers[0].card.text.lower())
    if isinstance(camera.game.phase, Picking):
        await camera.env.advance_time(15)
