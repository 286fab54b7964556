"""Private panels against a Discord whose requests land, and fail, in whatever order a test says."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from types import SimpleNamespace

import discord
import pytest

from wordslam.delivery import workers
from wordslam.delivery.panels import panels
from wordslam.screens.interface import Panel
from wordslam.screens.layout import screen
from wordslam.tables.table import ANY_CHANGE

USER = 1
QUIET = SimpleNamespace(is_buried=lambda _: False, has_post_after=lambda _: False)


def failure(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@dataclass(eq=False)
class Table:
    """A game in which the round redraws the panel, and a card only the answer to its move."""

    id = guild_id = 2
    round: int | None = 1
    cards: int = 0

    @property
    def game(self):
        return self.round, self.cards

    @property
    def text(self):
        return "no panel" if self.round is None else f"round {self.round}, {self.cards} cards"

    def panel(self, user):
        text = self.text
        return Panel(lambda page: screen(text), self.round and (self.round,))


@dataclass
class Request:
    text: str
    is_answer: bool
    outcome: asyncio.Future = field(default_factory=asyncio.Future)


class Phone:
    """One private message, and the requests that are on their way to it."""

    def __init__(self):
        self.table, self.shown, self.under_way, self.presses = Table(), None, [], []
        self.panels = panels.Panels(lambda *_: QUIET, edit_interval=0)

    def interaction(self):
        async def request(is_answer, view):
            sent = Request(view.children[0].children[0].content, is_answer)
            self.under_way.append(sent)
            await sent.outcome
            return SimpleNamespace(message_id=5)

        return SimpleNamespace(
            user=SimpleNamespace(id=USER),
            locale="en-US",
            channel_id=3,
            created_at=discord.utils.utcnow(),
            message=SimpleNamespace(id=5, flags=SimpleNamespace(ephemeral=True)),
            response=SimpleNamespace(edit_message=lambda view, **_: request(True, view)),
            edit_original_response=lambda view, **_: request(False, view),
        )

    async def settle(self):
        for _ in range(12):
            await asyncio.sleep(0)

    async def change(self, **fields):
        vars(self.table).update(fields)
        self.panels.changed(self.table, ANY_CHANGE)
        await self.settle()

    async def press(self, **fields):
        async def handle():
            with suppress(discord.HTTPException), self.panels.answering(self.table, USER):
                await self.change(**fields)
                await self.panels.show(self.interaction(), self.table)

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
        if error:
            request.outcome.set_exception(error)
        else:
            self.shown = request.text
            request.outcome.set_result(None)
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
    monkeypatch.setattr(panels, "screens_of", lambda table: table)
    monkeypatch.setattr(workers, "_RETRY_SECONDS", (0,))
    phone = Phone()
    await phone.press()
    await phone.land()
    yield phone
    await phone.panels.close()


async def test_a_press_is_drawn_once_by_its_answer(phone):
    await phone.press(round=2)
    await phone.land()
    assert (phone.shown, phone.under_way) == ("round 2, 0 cards", [])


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
