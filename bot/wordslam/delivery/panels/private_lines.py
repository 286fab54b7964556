"""A player's passing private answers in a game: a refusal, a receipt, what More offers.

Each takes the place of the one before, so that repeated taps bury neither a desk nor the game.
"""

from weakref import WeakKeyDictionary

from wordslam.delivery.panels.private_messages import TOKEN_SECONDS, Handle
from wordslam.tables.table import Table, now


class PrivateLines:
    def __init__(self) -> None:
        self._latest: WeakKeyDictionary[Table, dict[int, Handle]] = WeakKeyDictionary()

    async def keep_only(self, table: Table, handle: Handle) -> None:
        lines, user = self._latest.setdefault(table, {}), handle.interaction.user.id
        earlier, lines[user] = lines.get(user), handle
        await _delete(earlier, unless=handle.message_id)

    async def clear(self, table: Table, user: int, *, unless: int | None = None) -> None:
        """`unless` names a message that has been put to another use, which the line may be."""
        await _delete(self._latest.get(table, {}).pop(user, None), unless)


async def _delete(line: Handle | None, unless: int | None) -> None:
    if line and now() - line.since < TOKEN_SECONDS and not (unless and line.message_id == unless):
        await line.delete()
