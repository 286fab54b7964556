"""Private boards, the pace between rounds, and games with bots."""

from scripts.screenshots.slam import near_misses
from wordslam.clues.notation import reference
from wordslam.games.venue import Team


async def private(camera):
    host, home, spectator = camera.host, camera.home, camera.people[7]
    await camera.gather("slam", 7, boards="private", level="intro")
    await camera.tap(host, "leave")
    await camera.shot("private-lobby", host)
    await camera.tap(host, "start")
    await camera.shot("private-call", host)
    for person in camera.those(camera.game.roster.players):
        await camera.tap(person, "open")
    await camera.tap(spectator, "show_more")
    await camera.shot("private-more", spectator)
    await camera.tap(spectator, "watch")
    (blue, guesser, _), (orange, rival, _) = (
        camera.those(camera.game.roster.playing(team)) for team in Team
    )
    for leader in (blue, orange):
        await camera.tap(leader, "ready")
    clue = camera.game.phase.word.clue
    await blue.slash(home, "place", cards=clue)
    await orange.slash(home, "place", cards=" ".join(reference(clue).words[1:3]))
    for person, text in zip((guesser, rival) * 2, near_misses(camera), strict=False):
        await person.submit_modal(await camera.tap(person, "guess"), {"guess": text})
    await camera.shot("private-form", guesser, target=await camera.tap(guesser, "guess"))
    await camera.shot("private-blue", guesser)
    await camera.shot("private-orange", rival)
    await camera.shot("private-watch", spectator)
    await camera.tap(blue, "said_it")
    await camera.shot("private-credit", blue)
    await camera.shot("private-result", camera.those(camera.game.roster.guessers)[0])
    await camera.env.advance_time(45)
    await camera.tap(blue, "skip_leader")
    await camera.shot("private-skipped", blue)
    await camera.tap(blue, "show_more")
    await camera.tap(blue, "pause")
    await camera.env.advance_time(600)
    await camera.shot("private-paused", spectator)
    await camera.env.advance_time(300)
    await camera.tap(host, "resume")
    await camera.shot("private-lapsed", spectator)
    camera.sheet("private", "private-blue", "private-orange", "private-watch")
    camera.sheet("private-start", "private-lobby", "private-call", "private-credit")
    camera.sheet("private-typed", "private-form", "private-result", "private-more")
    camera.sheet("private-pace", "private-skipped", "private-paused", "private-lapsed")


async def bots(camera):
    host, home = camera.host, camera.home
    await camera.gather("slam", 1, rounds=4, level="experienced")
    await camera.shot("bots-alone", host)
    await camera.tap(host, "add_bot")
    await camera.shot("bots-lobby", host)
    await camera.tap(host, "start")
    for button in ("open", "ready"):
        await camera.tap(host, button)
    clue = camera.game.phase.word.clue
    await host.slash(home, "place", cards=reference(clue).words[0])
    await camera.env.advance_time(16)
    await camera.shot("bots-guessing", host)
    if not camera.game.results:
        await host.slash(home, "place", cards=" ".join(reference(clue).words[1:]))
    while not camera.game.results:
        await camera.env.advance_time(6)
    await camera.env.advance_time(16)
    await host.send(home, near_misses(camera)[0])
    await camera.shot("bots-leading", host)
    camera.sheet("bots", "bots-lobby", "bots-guessing", "bots-leading")

    await host.slash(home, "game stop")
    await camera.gather("slam", 2, bots=2, boards="private")
    await camera.shot("bots-teams", host)
    await camera.tap(host, "start")
    for button in ("open", "ready", "more", "give_up"):
        for person in camera.people[:2]:
            await camera.tap(person, button)
    await camera.env.advance_time(16)
    await camera.shot("bots-race", host)
    camera.sheet("bots-more", "bots-alone", "bots-teams", "bots-race")
