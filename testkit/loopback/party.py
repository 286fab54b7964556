"""People who play a team game of Word Slam, knowing only what their screens show."""

import asyncio

from testkit.loopback.people import Person

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]
TEAMS = ("blue", "orange")
OPEN, READY, SAID_IT = "Open my cards", "Ready", "They said it"


class Party:
    """Each step returns once its outcome shows, and raises TimeoutError if that never does."""

    def __init__(self, server, players=4, guild=None, patience=15):
        self.world = server.world
        self.guild = guild or self.world.add_guild()
        self.home = self.world.add_channel(self.guild, "games")
        self.people = [Person(self.world, self.guild, name) for name in NAMES[:players]]
        self.host = self.people[0]
        self.patience = patience
        self.mapped = {}
        self.leader = {}
        self.deleted = set()

    # Looking

    async def until(self, look, seconds=None):
        return await self.world.until(self.guild, look, seconds or self.patience)

    def public(self, channel=None):
        """The bot's public messages, newest first."""
        messages = reversed((channel or self.home).messages.values())
        return (message for message in messages if message.author.bot and not message.viewer)

    def said(self, channel=None):
        return "\n".join(message.text for message in self.public(channel))

    def showing(self, label, channel=None):
        return next((m for m in self.public(channel) if label in m.buttons), None)

    def room(self, team):
        threads = (t for t in reversed(self.home.threads) if team.title() in t.name)
        return self.mapped.get(team) or next(threads, None)

    def members(self, team):
        room = self.room(team)
        return [p for p in self.people if room and (p.id in room.members or self._let_in(p, room))]

    def guessers(self, team):
        return [person for person in self.members(team) if person is not self.leader[team]]

    def board(self, team):
        return next((m for m in self.public(self.room(team)) if m.is_board), None)

    def panel(self, team):
        return self.leader[team].panel(self.home)

    def score(self, channel=None):
        return next((m.score for m in self.public(channel) if m.score), (0, 0))

    @property
    def word(self):
        return self.panel("blue").secret

    def unused_cards(self, team, placed):
        """Cards that can join `placed` without turning one of them over."""
        panel = self.panel(team)
        described = {o["value"] for o in panel.options if o.get("description")}
        cards = (card for menu in panel.menus.values() for card in menu)
        return [c for c in cards if c.isalpha() and c not in described and c.lower() not in placed]

    # Doing

    async def map_channels(self):
        self.mapped = {team: self.world.add_channel(self.guild, team) for team in TEAMS}
        owner = Person(self.world, self.guild)
        await owner.slash(self.home, "wordslam-admin channels", **self.mapped)

    async def gather(self, **options):
        """Open a lobby, join it and press Start."""
        await self.host.slash(self.home, "slam", **options)
        lobby = await self.until(lambda: self.showing("Join"))
        for person in self.people[1:]:
            await person.press(lobby, "Join")
        await self.host.press(lobby, "Start")

    async def start(self, **options):
        await self.gather(**options)
        await self.until(lambda: sum(len(self.members(t)) for t in TEAMS) == len(self.people))
        await self.until(lambda: self.showing(OPEN))

    def call(self):
        """The latest call of both leaders."""
        return next(
            (m for m in self.public() if OPEN in m.buttons and "> leads Blue" in m.text), None
        )

    async def open_cards(self):
        call = await self.until(self.call)
        for team in TEAMS:
            self.leader[team] = next(p for p in self.members(team) if p.id in call.mentions)
        await asyncio.gather(*(self._insist(leader, call, OPEN) for leader in self.leader.values()))

    async def begin_round(self):
        await self.open_cards()
        await self.get_ready()

    async def get_ready(self):
        waiting = [team for team in TEAMS if READY in self.panel(team).buttons]
        await asyncio.gather(*(self._insist(self.leader[t], self.panel(t), READY) for t in waiting))
        await self.until(lambda: all(SAID_IT in self.panel(team).buttons for team in TEAMS))

    async def place(self, team, card="food"):
        await self.leader[team].pick(self.panel(team), card)
        await self.until(lambda: (board := self.board(team)) and card.lower() in board.cards)

    def guess(self, team, text):
        return self.guessers(team)[0].say(self.room(team), text)

    async def win_round(self, team):
        """Play a whole round, up to the next call or the end of the game."""
        await self.begin_round()
        await self.place(team)
        call, score = self.call(), self.score()
        self.guess(team, self.word.lower())
        await self.until(lambda: self.score() != score)
        await self.until(lambda: self.call() is not call or self.showing("Rematch"))

    @staticmethod
    async def _insist(person, message, label):
        """Press again where Discord says that the interaction failed."""
        for _ in range(5):
            if label not in message.buttons or (await person.press(message, label)).acknowledged:
                return
        raise TimeoutError(f"{label} is not answered")

    @staticmethod
    def _let_in(person, room):
        return person.id in room.overwrites and person.can_see(room)
