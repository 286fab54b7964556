"""A game night on a simulated server: people who can only read screens and press things."""

import re

import discord
import simcord

from wordslam.app import create_bot
from wordslam.clues.notation import reference
from wordslam.demo.reading import Screen
from wordslam.packs import bundled

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]
HIDDEN = discord.PermissionOverwrite(view_channel=False)


def answer(result):
    """The text of whatever came back for an interaction."""
    assert result.acknowledged
    replies = [r for r in [result.response, *result.followups] if r]
    return "\n".join(Screen(reply.message).text for reply in replies)


def refusal(result):
    """The private line that a refused interaction gets."""
    assert result.acknowledged
    reply = (result.followups or [result.response])[-1]
    assert reply.ephemeral
    assert not reply.components
    return reply.content


class Night:
    def __init__(self, env, bots, guild=None, channel="games", names=NAMES, locales=None):
        self.locales = locales
        self.env = env
        self.bots = bots
        self.guild = guild or env.create_guild()
        self.home = self.guild.create_text_channel(channel)
        self.people = [self.guild.add_member(env.create_user(name)) for name in names]
        self.host = self.people[0]
        self.players = []
        self.mapped = None
        self.leader, self.guessers = {}, {}
        self._read = {}

    def with_role(self, name, **permissions):
        role = self.guild.create_role(name, permissions=discord.Permissions(**permissions))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    def speak(self, person, locale):
        """Set the language of a player's Discord app."""
        self.locales[person.id] = locale

    async def map_channels(self, overwrites=None):
        self.admin = self.with_role("Admin", administrator=True)
        self.mapped = {
            team: self.guild.create_text_channel(team, overwrites=overwrites)
            for team in ("blue", "orange")
        }
        return await self.admin.slash(self.home, "wordslam-admin channels", **self.mapped)

    async def restart(self):
        self.bots.append(create_bot())
        await self.env.restart_bot(self.bots[-1])
        await self.bots[-2].close()

    # Looking

    def room(self, team):
        if self.mapped:
            return self.mapped[team]
        return [t for t in self.home.threads if team.title() in t.name][-1]

    def public(self, channel=None):
        return self._screens((channel or self.home).history())

    def _screens(self, messages):
        """A message that has not changed is the same object as before, and is read only once."""
        ours = [m for m in messages if m.author.bot and not m.is_system()]
        self._read |= {id(m): Screen(m) for m in ours if id(m) not in self._read}
        return [self._read[id(m)] for m in ours]

    def said(self, channel=None):
        return "\n".join(screen.text for screen in self.public(channel))

    def showing(self, label, channel=None):
        return [screen for screen in self.public(channel) if label in screen.buttons][-1]

    def private(self, person, channel=None):
        history = (channel or self.home).history(viewer=person)
        return self._screens(message for message in history if message.flags.ephemeral)

    def panel(self, person, channel=None):
        return [screen for screen in self.private(person, channel) if screen.secret][-1]

    def board(self, team):
        return [screen for screen in self.public(self.room(team)) if screen.is_board][-1]

    def can_see(self, person, channel):
        try:
            channel.history(viewer=person)
        except simcord.SetupError:
            return False
        return True

    @property
    def score(self):
        return re.findall(r"Blue \d+ – \d+ Orange", self.said())[-1]

    @property
    def word(self):
        return self.panel(self.leader["blue"]).secret

    def guesser(self, team):
        return self.guessers[team][0]

    # Doing

    async def press(self, person, label, channel=None):
        result = await person.click(self.showing(label, channel).message, label=label)
        assert result.acknowledged
        return result

    async def import_pack(self, admin, name, data):
        asked = await admin.slash(
            self.home, "wordslam-admin pack-import", name=name, file=("words.txt", data)
        )
        await admin.click(asked.response.message, label="Add")

    async def more(self, person, label):
        """Press More where the round was announced, and then one of its buttons."""
        offer = (await self.press(person, "More")).response
        result = await person.click(offer.message, label=label)
        assert result.acknowledged
        return result

    async def on_panel(self, person, label):
        """Press a button of the panel, or one under its More."""
        if label not in self.panel(person).buttons and "More" in self.panel(person).buttons:
            await self.on_panel(person, "More")
        result = await person.click(self.panel(person).message, label=label)
        assert result.acknowledged
        return result

    async def pick(self, person, value):
        panel = self.panel(person)
        menu = next(menu for menu, values in panel.menus.items() if value in values)
        result = await person.select(panel.message, [value], custom_id=menu)
        assert result.acknowledged
        return result

    async def lobby(self, players=4, **options):
        await self.host.slash(self.home, "slam", **options)
        self.players = self.people[:players]
        for person in self.players[1:]:
            await self.press(person, "Join")

    async def start(self, players=4, **options):
        await self.lobby(players, **options)
        await self.press(self.host, "Start")

    def read_the_leaders(self):
        call = [s for s in self.public() if " leads Blue" in s.text][-1]
        for team in ("blue", "orange"):
            leads = f" leads {team.title()}"
            self.leader[team] = next(p for p in self.people if p.mention + leads in call.text)

    def read_the_call(self):
        self.read_the_leaders()
        for team in ("blue", "orange"):
            here = [p for p in self.players if self.can_see(p, self.room(team))]
            self.guessers[team] = [p for p in here if p not in self.leader.values()]

    async def open_cards(self):
        self.read_the_call()
        for leader in self.leader.values():
            await self.press(leader, "Open my cards")

    async def begin_round(self, place="food"):
        await self.open_cards()
        for leader in self.leader.values():
            await self.on_panel(leader, "Ready")
        for leader in self.leader.values() if place else ():
            await self.pick(leader, place)

    async def guess(self, team, text):
        return await self.guesser(team).send(self.room(team), text)

    async def win_round(self, team):
        await self.begin_round()
        await self.guess(team, self.word.lower())

    # The games for one to three, which have one leader and one channel

    def read_who_leads(self):
        call = [s for s in self.public() if "open your cards" in s.text.lower()][-1]
        leader = next(person for person in self.players if person.mention in call.text)
        self.leader = {"blue": leader}
        self.guessers = {"blue": [person for person in self.players if person is not leader]}
        return leader

    async def lead_alone(self, place="food"):
        leader = self.read_who_leads()
        await self.press(leader, "Open my cards")
        await self.on_panel(leader, "Ready")
        await self.pick(leader, place)
        return leader

    def solve_practice(self):
        """The words of classic-en whose clue begins as the board does."""
        cards = self.showing("Skip word").cards
        words = bundled.load("classic-en").words
        return [w.text for w in words if reference(w.clue).words[: len(cards)] == cards]
