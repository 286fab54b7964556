"""People who play any game to its end. They keep no plan, so they can pick it up at any point."""

import asyncio
import re

from testkit.loopback.party import READY, SAID_IT, TEAMS, Party
from wordslam.packs import bundled

KINDS = {"threads": 4, "mapped": 4, "private": 4, "trio": 3, "coop": 2, "practice": 1}
KINDS |= {"bots": 1, "dropin": 3, "split": 3}
_OPTIONS = {"private": {"boards": "private"}, "bots": {"bots": 1}}
_CARDS = ["food", "yellow", "plant", "water", "big", "red"]


class Crowd(Party):
    def __init__(self, server, kind, random):
        super().__init__(server, KINDS[kind])
        self.kind = kind
        self.shown = set()
        """Each card that a board has shown, as (round, channel, card)."""
        self.placed = set()
        """Each card that a leader was told is placed, as (word, card)."""
        self._random = random
        self._is_set_up = kind != "mapped"
        self.world.watchers[self.guild].append(self._see)

    @property
    def is_over(self):
        return self.showing("Rematch") is not None

    async def play_out(self):
        while not self.is_over:
            await self._step()
            # Lets what the bot does by itself catch up.
            await asyncio.sleep(0.02)

    def _see(self, message):
        if not message.secret and (found := re.search(r"Round (\d+) of", message.text)):
            cards = message.laid if message.viewer else message.cards
            self.shown |= {(int(found[1]), message.channel.id, card) for card in cards}

    async def _step(self):
        if not self._is_set_up:
            await self.map_channels()
            self._is_set_up = True
        elif not any(self.public()):
            await self._open()
        elif pause := self.showing("Resume"):
            await self.host.press(pause, "Resume")
            await self._play()
        elif lobby := self.showing("Start"):
            await self._gather(lobby)
        else:
            await self._play()

    async def _open(self):
        if self.kind == "split":
            await self.host.slash(self.home, "split", length="quick")
        elif self.kind == "dropin":
            await self.host.slash(self.home, "dropin")
        else:
            await self.host.slash(self.home, "slam", rounds=3, **_OPTIONS.get(self.kind, {}))

    async def _gather(self, lobby):
        missing = [person for person in self.people if not _is_named(person, lobby)]
        await asyncio.gather(*(person.press(lobby, "Join") for person in missing))
        if not missing:
            await self.host.press(lobby, "Start")

    async def _play(self):
        board = self.showing("Skip word")
        if board and self.kind == "dropin" and self._random.random() < 0.7:
            for person in self.people:
                person.say(self.home, self._random.choice(_words_whose_clue_begins(board.laid)))
            return
        if board:
            labels = [label for label in ("Next card", "Skip word") if label in board.buttons]
            await self.host.press(board, self._random.choice(labels))
            return
        if self.kind == "dropin":
            return
        words = await asyncio.gather(*map(self._use_panel, self.people))
        if any(words) and self._may_guess() and self._random.random() < 0.6:
            guessers = [person for person, word in zip(self.people, words, strict=True) if not word]
            word = next(filter(None, words))
            # All at once, so that a round could have two winners.
            for person in self._random.sample(guessers, len(guessers)):
                rooms = (self.room(team) for team in TEAMS if person in self.members(team))
                person.say(next(rooms, self.home), word)

    def _may_guess(self):
        """Teams read their board first, or a round would be over before any card was shown."""
        if self.kind == "split":
            # A kept word that is typed too early is replaced. Once some rounds have been played,
            # that is allowed to use the deck up sooner.
            panels = filter(None, (person.panel(self.home) for person in self.people))
            return any(SAID_IT in p.buttons for p in panels) or self.said().count(" got it") > 1
        if self.kind not in ("threads", "mapped", "private"):
            return True
        called = max(map(int, re.findall(r"Round (\d+) of", self.said())), default=None)
        return any(number == called for number, _, _ in self.shown)

    async def _use_panel(self, person):
        """Gives the word that this person is explaining, if any."""
        opened = await person.slash(self.home, "card")
        if not (panel := opened.original):
            return None
        word, buttons = panel.secret, panel.buttons
        for label in {"Fill mine", READY} & buttons.keys():
            await person.press(panel, label)
        if SAID_IT in buttons and self.kind != "split":
            card = self._random.choice(_CARDS)
            desk = (await person.pick(panel, card)).original
            if desk and desk.secret == word and card in desk.text.lower():
                self.placed.add((word.lower(), card))
            # A bot would not guess the word from these cards.
            if (
                self.kind == "bots"
                and desk
                and "More" in desk.buttons
                and self._random.random() < 0.3
            ):
                more = (await person.press(desk, "More")).original
                if more and "Give up" in more.buttons:
                    await person.press(more, "Give up")
        return word


def _words_whose_clue_begins(cards):
    words = bundled.load("classic-en").words
    return [w.text for w in words if re.findall(r"\w+", w.clue.lower())[: len(cards)] == cards]


def _is_named(person, message):
    return person.name in message.text or person.id in message.mentions
