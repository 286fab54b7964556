"""The person at the keyboard, guessing or leading."""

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
    "-# Type any words, such as: yellow plant / food!  Enter waits for a guess.\n"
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
            before = self.seat.board().cards
            answer = await self._move(line)
            # Cards that are laid get no answer, as the desk shows them.
            screen = Screen(answer.response.message) if answer.response else self.seat.panel()
            if not screen or (answer.response and screen.secret):
                return line != "/pass"
            # Below the board stands what became of the words, and a refusal has no board.
            for note in screen.text.splitlines():
                if not note.startswith(("# ", "`", "👉", "*no cards*", "Latest:")):
                    self.terminal.tell(note)
            if self.seat.board().cards != before:
                return True
        return True

    async def _move(self, line: str) -> InteractionResult:
        if line in _BUTTONS and (answer := await self.seat.press(_BUTTONS[line])):
            return answer
        return await self.seat.member.slash(self.seat.home, "place", cards=line)

    async def _ask(self, prompt: str) -> str:
        line = self.terminal.ask(prompt)[:_LONGEST_MESSAGE]
        # The game pauses itself while the person is away for minutes.
        await self.env.settle()
        latest = seen_by(self.seat.member, self.seat.room)[-1]
        if "Resume" in latest.buttons:
            await self.seat.member.click(latest.message, label="Resume")
        return line
