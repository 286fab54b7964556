"""The person at the keyboard, guessing or leading."""

import re
from dataclasses import dataclass

from simcord import Env, InteractionResult

from wordslam.clues.cards import Deck
from wordslam.demo.players import Seat
from wordslam.demo.reading import Screen, seen_by
from wordslam.demo.terminal import Terminal

_BUTTONS = {"/undo": "Undo", "/clear": "Clear", "/pass": "Give up"}
_LONGEST_MESSAGE = 2000
_HOW_TO_GUESS = "-# Type a guess, or several with commas. Enter waits for more cards."
_HOW_TO_LEAD = (
    "-# Type cards, such as: yellow plant / food!  Enter waits for a guess.\n"
    "-# Also: /cards /undo /clear /pass /quit"
)


@dataclass
class Person:
    env: Env
    seat: Seat
    terminal: Terminal
    deck: Deck

    async def guess(self, turn: int) -> None:
        if turn == 0:
            self.terminal.tell(_HOW_TO_GUESS)
        while (line := await self._ask("Your guess")).startswith("/"):
            self.terminal.tell(_HOW_TO_GUESS)
        if line:
            await self.seat.member.send(self.seat.room, line)
            if seen_by(self.seat.member, self.seat.room)[-1].is_board:
                self.terminal.tell("-# Not it.")

    async def lead(self, turn: int, word: str) -> bool:
        """Make one move. False if the person offers to give up."""
        if turn == 0:
            self.terminal.deck(self.deck)
            self.terminal.frame(
                "Only you can see this", f"You lead. Explain **{word}** with the cards above."
            )
            self.terminal.tell(_HOW_TO_LEAD)
        while line := await self._ask(f"Cards for {word}"):
            if line == "/cards":
                self.terminal.deck(self.deck)
                continue
            if line in ("/help", "?"):
                self.terminal.tell(_HOW_TO_LEAD)
                continue
            answer = await self._move(line)
            if not answer.response:
                continue
            screen = Screen(answer.response.message)
            if "Place" in screen.buttons:
                self.terminal.tell(screen.text.partition("\n")[2])
                agreed = not await self._ask("Cards as shown? Enter is Place, anything else is no")
                await self.seat.press("Place" if agreed else "Cancel")
                if agreed:
                    return True
            elif screen.secret or re.fullmatch("Your board.*", screen.text):
                return line != "/pass"
            else:
                self.terminal.tell(screen.text)
        return True

    async def _move(self, line: str) -> InteractionResult:
        panel = self.seat.panel()
        if panel and _BUTTONS.get(line) in panel.buttons:
            return await self.seat.member.click(panel.message, label=_BUTTONS[line])
        return await self.seat.member.slash(self.seat.home, "place", cards=line)

    async def _ask(self, prompt: str) -> str:
        line = self.terminal.ask(prompt)[:_LONGEST_MESSAGE]
        # The game pauses itself while the person is away for minutes.
        await self.env.settle()
        latest = seen_by(self.seat.member, self.seat.room)[-1]
        if "Resume" in latest.buttons:
            await self.seat.member.click(latest.message, label="Resume")
        return line
