"""A busy game, played on wordslam or on the baseline from the same script."""

import asyncio
import re
import time
from itertools import count, cycle

from benchmarks.speed import baseline, script
from testkit.loopback.party import OPEN, TEAMS, Party

_OTHER = dict(zip(TEAMS, reversed(TEAMS), strict=True))
_PATIENCE = 180


class BusyGame:
    party_kind = Party
    awaited = ("card", "result", "call", "overheard")
    """The kinds of event that a run waits to see before it ends."""

    def __init__(self, server, guild, watch, rng, flooding=None):
        self.party = self.party_kind(server, players=8, guild=guild, patience=_PATIENCE)
        self.watch, self.rng, self.flooding = watch, rng, flooding
        self.round = 0
        watch.follow(server, guild)

    async def play(self, start):
        for self.round in count(1):
            await self.begin(start)
            start = time.monotonic()
            self.placed = {team: [] for team in TEAMS}
            for move in script.moves(self.rng, self.flooding):
                await sleep_until(start + move.at)
                if move.guesser is None:
                    self._place(move.team)
                else:
                    self.guess(move)
            await sleep_until(start + script.ROUND_SECONDS)
            self._win(self.rng.choice([team for team in TEAMS if self.placed[team]]))
            start += script.CYCLE_SECONDS

    def _place(self, team):
        card = self.pick(team)
        self.placed[team].append(card)
        # A card that the round's end overtakes is shown by the result, which has both boards.
        named, word = re.compile(rf"\b{card.upper()}\b").search, self.word

        def shows(message, text):
            return self.shows_card(message, card) or (
                _is_result(text, word) and named(f"{text} {message.alt_text}")
            )

        self.watch.expect("card", self.board_viewers(team), shows, team, self.party.room(team))

    def board_viewers(self, team):
        return [self.party.room(team)]

    def guess(self, move):
        party = self.party
        self.guessers[move.team][move.guesser].say(party.room(move.team), move.text)
        # By the rules, nobody overhears a guess made before the team's first card.
        if self.placed[move.team] and move.team != self.flooding:
            rivals = party.room(_OTHER[move.team])
            self.watch.expect("overheard", [rivals], lambda _, text: move.text in text)
            leader = party.leader[move.team].user
            self.watch.expect("desk", [leader], lambda _, text: move.text in text)

    def _win(self, team):
        party, word, number = self.party, self.word, self.round + 1
        self.guess_right(team)
        everywhere = [party.home, *map(party.room, TEAMS)]
        self.watch.expect("result", everywhere, lambda _, text: _is_result(text, word))
        self.watch.expect("call", [party.home], lambda message, _: _is_call(message, number))

    def guess_right(self, team):
        self.guessers[team][0].say(self.party.room(team), self.word.lower())


class OnWordSlam(BusyGame):
    async def open(self):
        await self.party.start(rounds=50)
        # At once, or leaders who wait for their game's turn to start are passed over.
        await self.party.begin_round()

    async def begin(self, start):
        party = self.party
        if self.round > 1:
            await party.until(lambda: _is_call(party.call(), self.round))
            await sleep_until(start - script.BREAK_SECONDS / 2)
            await party.open_cards()
        await sleep_until(start)
        await party.get_ready()
        self.word = party.word
        self.guessers = {team: party.guessers(team) for team in TEAMS}
        # Each card from another menu, so that two quick picks cannot be two sides of one card.
        self._menus = {team: cycle(party.panel(team).menus) for team in TEAMS}

    def pick(self, team):
        party = self.party
        panel = party.panel(team)
        free = set(party.unused_cards(team, [card.lower() for card in self.placed[team]]))
        cards = [card for card in panel.menus[next(self._menus[team])] if card in free]
        card = cards[self.round * 7 % len(cards)]
        party.leader[team].pick(panel, card)
        return card

    def shows_card(self, message, card):
        return card.lower() in message.cards


class OnBaseline(BusyGame):
    awaited = ("card", "result", "overheard")

    async def open(self):
        party = self.party
        party.mapped = {team: party.world.add_channel(party.guild, team) for team in TEAMS}
        teams = dict(zip(TEAMS, (party.people[:4], party.people[4:]), strict=True))
        party.leader = {team: people[0] for team, people in teams.items()}
        self.guessers = {team: people[1:] for team, people in teams.items()}
        self._cards = count()

    async def begin(self, start):
        await sleep_until(start)
        self.word = f"{baseline.SECRET}{self.round}".upper()

    def pick(self, team):
        card, party = f"card{next(self._cards)}", self.party
        menu = {"type": 3, "custom_id": team, "options": [{"label": card, "value": card}]}
        body, leader = {"components": [{"type": 1, "components": [menu]}]}, party.leader[team]
        leader.pick(party.world.post(party.home, party.world.bot, body, viewer=leader.user), card)
        return card

    def shows_card(self, message, card):
        return message.content == card


def _is_call(message, number):
    return OPEN in message.buttons and f"Round {number} of" in message.text


def _is_result(text, word):
    return re.search(rf"^#+ .*\b{re.escape(word)}$", text, re.MULTILINE) and " – " in text


async def sleep_until(moment):
    await asyncio.sleep(moment - time.monotonic())
