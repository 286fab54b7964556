"""One game's public messages in one channel: send what is missing, edit what differs."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord
from discord import ui

from wordslam.delivery import codes, meter
from wordslam.delivery.allowance import clock
from wordslam.delivery.ledger import Chore, Ledger
from wordslam.delivery.meter import Meter
from wordslam.delivery.parcels import Parcel, Stamp, marks
from wordslam.delivery.sweeper import Litter, Sweeper
from wordslam.screens.layout import digest
from wordslam.screens.posts import Life, Post, Urgency
from wordslam.store.database import Database
from wordslam.store.postings import Posting

log = logging.getLogger(__name__)

_LOOK_BACK = 50


@dataclass
class _Visit:
    """One pass over the posts. Each is dealt with once; a later change brings another pass."""

    done: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    singly: bool = False


class Noticeboard:
    def __init__(
        self,
        db: Database,
        game_id: int,
        channel: discord.PartialMessageable,
        metered: Meter,
        sweeper: Sweeper,
    ) -> None:
        self._game_id = game_id
        self._channel = channel
        self._meter = metered
        self._sweeper = sweeper
        self._since: dict[Urgency, float] = {}
        self._pressed: Counter[int] = Counter()
        self._redraws_begun = self._redraws_ended = 0
        self._found: dict[int, int] = {}
        self._retrying = False
        self.ledger = Ledger(db, game_id, channel.id)
        self.unsure = False
        """A send may have arrived unrecorded, because of a crash or a broken connection."""

    def stir(self) -> None:
        """An aside has come up. Its wait is counted from now."""
        self._since.setdefault(Urgency.ASIDE, clock())

    async def answer(self, interaction: discord.Interaction, key: str, view: ui.LayoutView) -> None:
        """Send a post as the answer to a command."""
        shown = digest(view)
        view.children[0].id = self._stamp(key).mark
        self.unsure = True
        answer = await interaction.response.send_message(view=view)
        self.unsure = False
        self.ledger.note(key, Posting(answer.message_id, shown, times=1, fleeting=False))
        await self.ledger.save(key)

    async def show(self, posts: Callable[[], Iterable[Post]]) -> None:
        """Return once everything is out, or raise `Overtaken` if the posts change meanwhile."""
        await self.ledger.load()
        visit, lane = _Visit(), meter.messages(self._channel.id)
        while chores := self._chores(posts(), visit):
            if self.unsure and not all(chore.edits for chore in chores):
                await self._look_back()
                continue
            urgency = min(chore.urgency for chore in chores)
            async with self._meter.reserve(lane, urgency, self._since[urgency]) as waited:
                if not waited or (chores := self._chores(posts(), visit)):
                    await self._do_next(chores, visit)

    @contextmanager
    def pressed(self, message_id: int) -> Iterator[None]:
        """Leave this message to the answer to a press on it, which costs no allowance."""
        self._pressed[message_id] += 1
        try:
            yield
        finally:
            self._pressed -= Counter([message_id])

    async def redraw_in_answer(
        self, interaction: discord.Interaction, message_id: int, posts: Iterable[Post]
    ) -> None:
        post = next((p for p in posts if self.ledger.get(p.key).message_id == message_id), None)
        if post and (chore := self.ledger.chore(post)) and chore.edits:
            try:
                await self._redraw(chore, interaction.response.edit_message(view=chore.post.draw()))
            except discord.HTTPException as error:
                if not _is_refusal(error):
                    raise

    def _chores(self, posts: Iterable[Post], visit: _Visit) -> list[Chore]:
        wanted = {post.key: post for post in posts}
        for key, message_id, was_board in self.ledger.retire(wanted):
            urgency = Urgency.TIDYING if was_board else Urgency.NEWS
            litter = Litter(urgency, then=partial(self.ledger.save, key))
            self._sweeper.discard(self._channel.id, message_id, litter)
        for key in visit.refused & wanted.keys():
            post = wanted[key]
            wanted[key] = replace(post, draw=post.fallback or post.draw, picture=None)
        found = (self.ledger.chore(post) for key, post in wanted.items() if key not in visit.done)
        chores = [chore for chore in found if chore and chore.edits not in self._pressed]
        if chores or not visit.done:
            self._since = {c.urgency: self._since.get(c.urgency, clock()) for c in chores}
        return chores

    async def _do_next(self, chores: list[Chore], visit: _Visit) -> None:
        """Make one request. An edit may go out of turn, but new messages keep their order."""
        chore = min(chores, key=lambda chore: chore.urgency)
        if chore.edits:
            taken, request = [chore], self._edit(chore, chore.edits)
        else:
            taken, parcel = self._pack([c for c in chores if not c.edits], visit)
            request = self._send(taken, parcel)
        self._since = {c.urgency: self._since[c.urgency] for c in chores if c not in taken}
        try:
            await request
        except discord.HTTPException as error:
            pictured = any(chore.post.picture for chore in taken)
            if not (_is_refusal(error) or (pictured and error.code == codes.MISSING_PERMISSIONS)):
                raise
            log.warning("Discord refused a message in %d (code %d)", self._channel.id, error.code)
            await self._make_do(taken, visit)
        else:
            visit.done.update(c.post.key for c in taken if self.ledger.get(c.post.key).digest)

    async def _make_do(self, refused: list[Chore], visit: _Visit) -> None:
        """A message that Discord will never take must not hold up those after it."""
        post = refused[0].post
        if len(refused) > 1:
            visit.singly = True
        elif post.key not in visit.refused and (post.fallback or post.picture):
            visit.refused.add(post.key)
        else:
            visit.done.add(post.key)
            if post.life is Life.ONCE:
                self.ledger.note(post.key, Posting(None, "", times=1, fleeting=False))
                await self.ledger.save(post.key)

    async def _edit(self, chore: Chore, message_id: int) -> None:
        try:
            message = self._channel.get_partial_message(message_id)
            await self._redraw(chore, message.edit(view=chore.post.draw()))
        except discord.HTTPException as error:
            if error.code == codes.UNKNOWN_MESSAGE:
                self.ledger.lose([message_id])
            elif error.code in (codes.THREAD_ARCHIVED, codes.TOO_OLD_TO_EDIT):
                self.ledger.uneditable.add(message_id)
            else:
                raise

    async def _redraw(self, chore: Chore, request: Awaitable[object]) -> None:
        post, ledger = chore.post, self.ledger
        alone = self._redraws_begun == self._redraws_ended
        number = self._redraws_begun = self._redraws_begun + 1
        ledger.note(post.key, ledger.get(post.key)._replace(digest=""))
        try:
            await request
        finally:
            self._redraws_ended += 1
        # Of two redraws that overlap, nobody knows which landed last.
        if alone and number == self._redraws_begun:
            ledger.note(post.key, ledger.get(post.key)._replace(digest=chore.digest), chore.gist)
            if not post.life.follows:
                await ledger.save(post.key)

    def _pack(self, chores: list[Chore], visit: _Visit) -> tuple[list[Chore], Parcel]:
        """Where requests are rationed, announcements that are due together share a message."""
        parcel, taken = Parcel(), list[Chore]()
        shares = self._meter.allowance.is_limited and not visit.singly
        for chore in chores:
            stamp = self._stamp(chore.post.key)
            alone = not shares or chore.post.life is not Life.ONCE or stamp.mark in self._found
            if (taken and alone) or not parcel.add(chore.post, chore.post.draw(), stamp):
                break
            taken.append(chore)
            if alone:
                break
        return taken, parcel

    async def _send(self, chores: list[Chore], parcel: Parcel) -> None:
        first = self._stamp(chores[0].post.key).mark
        # An earlier try that did arrive shows an earlier state, so it is due for an edit.
        current = first not in self._found and not self._retrying
        if first not in self._found:
            try:
                message = await parcel.send(self._channel)
            except BaseException as error:
                if not (isinstance(error, discord.HTTPException) and error.status < 500):
                    self.unsure = True
                raise
            # Under a nonce that it knows, Discord gives the earlier message, which may hold less.
            self._found |= marks(message) | {first: message.id}
            self._retrying = False
        arrived = [chore for chore in chores if self._stamp(chore.post.key).mark in self._found]
        for chore in arrived:
            post, old = chore.post, self.ledger.get(chore.post.key)
            message_id = self._found.pop(self._stamp(post.key).mark)
            shown = chore.digest if current else ""
            posting = Posting(message_id, shown, old.times + 1, post.life.is_fleeting)
            self.ledger.note(post.key, posting, chore.gist if shown else None)
            if old.message_id:
                self._sweeper.discard(self._channel.id, old.message_id, Litter(Urgency.TIDYING))
        # The first one last: as long as it is unsaved, its nonce covers them all.
        for chore in reversed(arrived):
            await self.ledger.save(chore.post.key)

    def _stamp(self, key: str) -> Stamp:
        return Stamp.of(self._game_id, self._channel.id, key, self.ledger.get(key).times + 1)

    async def _look_back(self) -> None:
        self._found = {}
        with suppress(discord.Forbidden):
            async for message in self._channel.history(limit=_LOOK_BACK):
                if message.author.bot:
                    self._found |= marks(message)
        self.unsure, self._retrying = False, True


def _is_refusal(error: discord.HTTPException) -> bool:
    return error.code in codes.BLOCKED_BY_AUTOMOD or error.status == 400
