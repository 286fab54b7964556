"""Word Slam in its four formats."""

from wordslam.clues.notation import reference
from wordslam.games.venue import Team
from wordslam.packs import bundled

_OWN_WORDS = {
    "en": "sun over the ocean / bark and kids!",
    "de": "Mond über dem Ozean / Bank, Kinder!",
    "es": "sol sobre el océano / banco y niños!",
    "fr": "soleil sur l'océan / glace et enfants!",
    "pt": "sol sobre o oceano / banco e crianças!",
}


async def teams(camera):
    host, home = camera.host, camera.home
    await camera.gather("slam", 6, level="intro", rounds=2)
    await camera.shot("lobby", host)
    await camera.shot("settings", host, target=await camera.tap(host, "settings"))
    await camera.tap(host, "start")
    blue, orange = await _open_cards(camera)
    await camera.shot("card", blue)
    await camera.tap(blue, "deck")
    await camera.shot("all-cards", blue)
    for leader in (blue, orange):
        await camera.tap(leader, "ready")
    rooms = dict(zip(Team, home.threads, strict=True))
    ours, theirs = (camera.those(camera.game.roster.playing(team)[1:]) for team in Team)
    await camera.shot("slam", ours[0], rooms[Team.BLUE])

    word, wrong = camera.game.phase.word, near_misses(camera)
    await blue.slash(home, "place", cards=word.clue)
    await orange.slash(home, "place", cards=" ".join(reference(word.clue).words[:2]))
    for team, guessers in ((Team.ORANGE, theirs), (Team.BLUE, ours)):
        for guesser in guessers:
            await guesser.send(rooms[team], wrong.pop(0))
    await camera.tap(blue, "open")
    await camera.shot("desk", blue)
    await camera.shot("board", ours[0], rooms[Team.BLUE])
    await camera.env.advance_time(23)
    await ours[0].send(rooms[Team.BLUE], word.text.lower())
    await camera.shot("result", ours[0], rooms[Team.BLUE])

    await host.slash(home, "game pause")
    await host.slash(home, "game status")
    await camera.shot("status", host)
    await camera.tap(host, "resume")
    blue, orange = await _open_cards(camera)
    for leader in (blue, orange):
        await camera.tap(leader, "ready")
    await camera.shot("type", blue, target=await camera.tap(blue, "type"))
    await _type(camera, blue)
    await camera.shot("typed", blue)
    await camera.tap(blue, "more")
    await camera.shot("more", blue)
    await camera.tap(blue, "new_row")
    await camera.tap(orange, "more")
    await camera.tap(orange, "timer")
    await camera.shot("timer", blue)
    await camera.tap(blue, "more")
    await camera.tap(blue, "edit")
    await camera.shot("editor", blue)
    await camera.env.advance_time(71)
    await camera.shot("winner", host)
    camera.sheet("round", "desk", "board", "result")
    camera.sheet("before", "lobby", "settings", "card", "all-cards", "slam")
    camera.sheet("leading", "type", "typed", "more", "editor", "timer")
    camera.sheet("after", "status", "winner")


async def three(camera):
    await camera.gather("slam", 3, rounds=2)
    await camera.shot("three-lobby", camera.host)
    await camera.tap(camera.host, "start")
    for number in range(2):
        leader, guessers = await _lead_alone(camera)
        await camera.shot("three-board", guessers[0])
        await camera.tap(leader, "open")
        await camera.shot("three-desk", leader)
        await camera.tap(leader, "said_it")
        await camera.shot("three-who", leader)
        picker = [screen for screen in camera.private(leader) if len(screen.menus) == 1][-1]
        await leader.select(picker.message, [str(guessers[0].id)])
        await camera.shot(f"three-result{number}", guessers[0])
    camera.sheet("three", "three-lobby", "three-board", "three-result0")
    camera.sheet("three-more", "three-desk", "three-who", "three-result1")


async def coop(camera):
    await camera.gather("slam", 2, rounds=1)
    await camera.shot("coop-lobby", camera.host)
    await camera.tap(camera.host, "start")
    _, [partner] = await _lead_alone(camera)
    await camera.shot("coop-board", partner)
    await partner.send(camera.home, camera.game.phase.word.text.lower())
    await camera.shot("coop-end", partner)
    camera.sheet("coop", "coop-lobby", "coop-board", "coop-end")


async def practice(camera):
    await camera.gather("slam", 1)
    await camera.shot("practice-lobby", camera.host)
    await camera.tap(camera.host, "start")
    await camera.env.advance_time(16)
    await camera.host.send(camera.home, near_misses(camera)[0])
    await camera.shot("practice-board", camera.host)
    await camera.host.send(camera.home, camera.game.phase.word.text.lower())
    await camera.shot("practice-result", camera.host)
    await camera.people[1].send(camera.home, camera.game.phase.word.text.lower())
    await camera.shot("practice-guest", camera.host)
    while not camera.game.ending:
        await camera.tap(camera.host, "skip")
    await camera.shot("practice-end", camera.host)
    camera.sheet("practice-more", "practice-guest", "practice-end")
    camera.sheet("practice", "practice-lobby", "practice-board", "practice-result")


async def _type(camera, leader):
    form = await camera.tap(leader, "type")
    await leader.submit_modal(form, {"board": _OWN_WORDS[camera.language]})


async def _open_cards(camera):
    leaders = camera.those(camera.game.roster.leaders)
    for leader in leaders:
        await camera.tap(leader, "open")
    return leaders


async def _lead_alone(camera):
    [leader] = await _open_cards(camera)
    await camera.tap(leader, "ready")
    await leader.slash(camera.home, "place", cards=camera.game.phase.word.clue)
    guessers, wrong = camera.those(camera.game.roster.guessers), near_misses(camera)
    for guesser in guessers * 2:
        await guesser.send(camera.home, wrong.pop(0))
    await camera.env.advance_time(17)
    return leader, guessers


def near_misses(camera):
    """Other words, those with the most similar clues first."""
    word = camera.game.phase.word
    cards = set(reference(word.clue).words)
    others = [w for w in bundled.load(f"classic-{camera.language}").words if w != word]
    others.sort(key=lambda other: -len(cards.intersection(reference(other.clue).words)))
    return [other.text.lower() for other in others]
