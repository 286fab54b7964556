"""Private panels against a Discord whose requests land, and fail, in whatever order a test says."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

import discord
import pytest

from wordslam.delivery import workers
from wordslam.delivery.limits.private_edits import PrivateEdits
from wordslam.delivery.panels import panels
from wordslam.screens.interface import Panel, Upkeep
from wordslam.screens.layout import screen
from wordslam.tables.table import ANY_CHANGE

USER = 1


def failure(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@dataclass(eq=False)
class Table:
    """A game in which the round redraws the panel, and a card only the answer to its move."""

    id = guild_id = 2
    round: int | None = 1
    cards: int = 0
    upkeep: Upkeep | None = None

    @property
    def game(self):
        return self.round, self.cards, self.upkeep

    @property
    def text(self):
        return "no panel" if self.round is None else f"round {self.round}, {self.cards} cards"

    def panel(self, user):
        text = self.text
        return Panel(lambda page: screen(text), self.round and (self.round,), upkeep=self.upkeep)


@dataclass
class Request:
    take_effect: Callable
    is_answer: bool
    outcome: asyncio.Future = field(default_factory=asyncio.Future)


class Phone:
    """One player's private messages, and the requests that are on their way to them."""

    def __init__(self):
        self.table, self.under_way, self.presses = Table(), [], []
        self.messages, self._ids, self._last_chat = {1: None}, count(2), 0
        timeline = SimpleNamespace(
            is_buried=lambda message: message < self._last_chat, has_post_after=lambda _: False
        )
        self.private_edits = PrivateEdits()
        self.panels = panels.Panels(
            lambda table: SimpleNamespace(panel=table.panel),
            lambda *_: timeline,
            self.private_edits,
            edit_interval=0,
        )

    @property
    def shown(self):
        [text] = self.messages.values()
        return text

    def interaction(self, pressed):
        original = pressed

        async def send_message(view, **_):
            nonlocal original
            original = await self._request(self._post, view, is_answer=True)
            return SimpleNamespace(message_id=original)

        async def follow_up(view, **_):
            message = await self._request(self._post, view)
            return SimpleNamespace(
                id=message,
                edit=lambda view, **_: self._request(self._edit, message, view),
                delete=lambda: self._request(self._delete, message),
            )

        return SimpleNamespace(
            user=SimpleNamespace(id=USER),
            locale="en-US",
            channel_id=3,
            created_at=discord.utils.utcnow(),
            message=SimpleNamespace(id=pressed, flags=SimpleNamespace(ephemeral=True)),
            response=SimpleNamespace(
                is_done=lambda: False,
                send_message=send_message,
                edit_message=lambda view, **_: self._request(
                    self._edit, pressed, view, is_answer=True
                ),
            ),
            followup=SimpleNamespace(send=follow_up),
            edit_original_response=lambda view, **_: self._request(self._edit, original, view),
            delete_original_response=lambda: self._request(self._delete, original),
        )

    async def _request(self, effect, *details, is_answer=False):
        self.under_way.append(sent := Request(partial(effect, *details), is_answer))
        return await sent.outcome

    def _post(self, view):
        self.messages[message := next(self._ids)] = None
        self._edit(message, view)
        return message

    def _edit(self, message, view):
        if message not in self.messages:
            raise failure(404, 10008)
        self.messages[message] = view.children[0].children[0].content

    def _delete(self, message):
        if self.messages.pop(message, None) is None:
            raise failure(404, 10008)

    async def settle(self):
        for _ in range(12):
            await asyncio.sleep(0)

    async def change(self, **fields):
        vars(self.table).update(fields)
        self.panels.changed(self.table, ANY_CHANGE)
        await self.settle()

    async def bury(self):
        """Chat pushes up every private message."""
        self._last_chat = next(self._ids)
        self.panels.pushed_up(self.table)
        await self.settle()

    async def press(self, message=None, **fields):
        """On the lowest message, unless another is named."""
        interaction = self.interaction(message or max(self.messages))

        async def handle():
            with suppress(discord.HTTPException), self.panels.answering(self.table, USER):
                await self.change(**fields)
                await self.panels.show(interaction, self.table)

        self.presses.append(asyncio.create_task(handle()))
        await self.settle()
        await self.settle()

    async def place_by_command(self):
        await self.change(cards=self.table.cards + 1)
        reachable = self.panels.redraw(self.table, USER)
        await self.settle()
        if not reachable:
            await self.press()

    async def land(self, which=0, error=None):
        request = self.under_way.pop(which)
        try:
            if error:
                raise error
            request.outcome.set_result(request.take_effect())
        except discord.HTTPException as refusal:
            request.outcome.set_exception(refusal)
        await self.settle()

    async def land_all(self):
        for _ in range(100):
            await self.settle()
            if not self.under_way:
                return
            await self.land()
        raise AssertionError("the panel is redrawn for ever")


@pytest.fixture
async def phone(monkeypatch):
    monkeypatch.setattr(workers, "_RETRY_SECONDS", (0,))
    phone = Phone()
    await phone.press()
    await phone.land()
    yield phone
    await phone.panels.close()
    for press in filter(asyncio.Task.done, phone.presses):
        press.result()


async def test_a_press_is_drawn_once_by_its_answer(phone):
    await phone.press(round=2)
    await phone.land()
    assert (phone.shown, phone.under_way) == ("round 2, 0 cards", [])


async def test_under_a_shared_limit_a_panel_waits_its_turn_and_then_shows_the_latest(phone):
    phone.private_edits.note_limited()
    async with phone.private_edits.turn(phone.table.guild_id):
        await phone.change(round=2)
        await phone.change(round=3)
        assert not phone.under_way
    await phone.settle()
    await phone.land()
    assert (phone.shown, phone.under_way) == ("round 3, 0 cards", [])


async def test_a_second_place_during_the_first_edit_is_shown(phone):
    await phone.place_by_command()
    await phone.place_by_command()
    await phone.land_all()
    assert phone.shown == "round 1, 2 cards"


async def test_two_picks_whose_answers_land_out_of_order_end_on_the_later(phone):
    await phone.press(cards=1)
    await phone.press(cards=2)
    await phone.land(1)
    await phone.land_all()
    assert phone.shown == "round 1, 2 cards"


@pytest.mark.parametrize("round", [2, None])
@pytest.mark.parametrize("error", [(404, 10062), (503, 0)])
async def test_a_failed_answer_is_made_up_for_through_the_earlier_press(phone, round, error):
    await phone.press(round=round)
    await phone.land(error=failure(*error))
    await phone.land_all()
    assert phone.shown == phone.table.text


async def test_a_slow_redraw_that_lands_after_an_answer_is_drawn_over(phone):
    await phone.change(round=2)
    await phone.press(round=3)
    await phone.land(1)
    await phone.land_all()
    assert phone.shown == "round 3, 0 cards"


async def test_a_panel_reopened_while_its_last_edit_is_under_way_stays_open(phone):
    await phone.change(round=None)
    await phone.press(round=2)
    await phone.land(1)
    await phone.land_all()
    assert phone.shown == "round 2, 0 cards"
    await phone.change(round=3)
    await phone.land_all()
    assert phone.shown == "round 3, 0 cards"


@pytest.mark.parametrize(
    ("error", "bugs"), [((404, 10008), 0), ((401, 50027), 0), ((400, 50035), 1)]
)
async def test_only_a_dismissed_or_expired_panel_is_given_up_in_silence(phone, caplog, error, bugs):
    await phone.change(round=2)
    await phone.land(error=failure(*error))
    assert not phone.under_way
    assert sum(record.levelno == logging.ERROR for record in caplog.records) == bugs


@pytest.mark.parametrize("seed", range(150))
async def test_whatever_the_order_of_answers_and_edits_the_latest_state_is_shown(phone, seed):
    rng, table = Random(seed), phone.table
    for step in range(2, 25):
        event = rng.choice(["pick", "ready", "place", "round", "land", "land", "fail"])
        if event == "pick":
            await phone.press(cards=table.cards + 1)
        elif event == "ready":
            await phone.press(round=step)
        elif event == "place":
            await phone.place_by_command()
        elif event == "round":
            await phone.change(round=step)
        elif phone.under_way:
            which = rng.randrange(len(phone.under_way))
            too_late = phone.under_way[which].is_answer and rng.random() < 0.5
            error = failure(404, 10062) if too_late else failure(503)
            await phone.land(which, error if event == "fail" else None)
    if rng.random() < 0.5:
        await phone.change(round=None)
    while phone.under_way:
        await phone.land(rng.randrange(len(phone.under_way)))
    await phone.land_all()
    assert phone.shown == table.text


async def test_a_panel_that_is_being_pressed_outlasts_the_late_answer_to_a_double_tap(phone):
    await phone.bury()
    await phone.press(cards=1)
    await phone.press(cards=2)
    await phone.land()
    await phone.press(cards=3)
    await phone.land_all()
    assert phone.shown == "round 1, 3 cards"


async def test_a_press_on_a_panel_that_is_about_to_be_deleted_gets_a_new_one(phone):
    await phone.bury()
    await phone.press(cards=1)
    await phone.press(cards=2)
    await phone.land(1)
    await phone.land()
    await phone.press(cards=3)
    await phone.land(-1)
    await phone.land_all()
    assert phone.shown == "round 1, 3 cards"


@pytest.mark.parametrize("moves_by_itself", [False, True])
@pytest.mark.parametrize("seed", range(100))
async def test_however_a_panel_is_moved_down_its_owner_is_left_with_one(
    phone, seed, moves_by_itself, monkeypatch
):
    monkeypatch.setattr(panels.FollowUps, "fair_pause", staticmethod(lambda _: 0))
    rng, table = Random(seed), phone.table
    table.upkeep = Upkeep(between_rounds=False, only_watched=False, may_move=moves_by_itself)
    await phone.press()
    for step in range(2, 30):
        event = rng.choice(["pick", "pick", "chat", "round", "land", "land", "land"])
        if event == "pick":
            await phone.press(rng.choice([*phone.messages]), cards=table.cards + 1)
        elif event == "chat":
            await phone.bury()
        elif event == "round":
            await phone.change(round=step)
        elif phone.under_way:
            await phone.land(rng.randrange(len(phone.under_way)))
        assert phone.messages
    while phone.under_way:
        await phone.land(rng.randrange(len(phone.under_way)))
    assert phone.shown == table.text
