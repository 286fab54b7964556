"""An evening of two team games, with a wrong call."""

from wordslam.games.venue import Team


async def evening(camera):
    host = camera.host
    await camera.gather("slam", 6, level="easy", rounds=3, boards="private")
    await camera.tap(host, "start")
    for team, seconds in ((Team.BLUE, 14), (Team.ORANGE, 22), (Team.BLUE, 9)):
        await _win(camera, team, seconds)
    await camera.shot("finale-first", host)
    await camera.tap(host, "rematch")
    await camera.tap(host, "start")
    await _win(camera, Team.BLUE, 11)
    await camera.tap(host, "wrong_call")
    await camera.shot("wrong-call", host)
    choice = camera.private(host)[-1]
    await host.click(choice.message, label=choice.buttons[0])
    await camera.shot("handed-over", host)
    for team in (Team.BLUE, Team.ORANGE):
        await _win(camera, team, 30)
    await camera.shot("finale-second", host)
    camera.sheet("finale", "finale-first", "wrong-call", "finale-second")
    camera.sheet("evening", "wrong-call", "handed-over")


async def _win(camera, team, seconds):
    leaders = camera.those(camera.game.roster.leaders)
    for button in ("open", "ready"):
        for leader in leaders:
            await camera.tap(leader, button)
    word = camera.game.phase.word
    for leader in leaders:
        await leader.slash(camera.home, "place", cards=word.clue)
    await camera.env.advance_time(seconds)
    guesser = camera.those(camera.game.roster.playing(team))[1]
    await guesser.send(camera.home, f"{word.text.lower()}??")
