"""Players who miss a call, or fall silent while they lead, may have left the server."""

from weakref import WeakKeyDictionary

from wordslam.delivery.members import unseat_departed
from wordslam.games import rules
from wordslam.tables.table import Change, Table, now
from wordslam_cogs.base import GameCog

_QUIET_SECONDS = 60


class Absences(GameCog):
    async def cog_load(self) -> None:
        self._looked_up: WeakKeyDictionary[Table, set[int]] = WeakKeyDictionary()
        self._calls = self.workers(self._look_up)
        self._rounds = self.workers(self._look_up_quiet_leaders)
        """By server and game id, so that a timer keeps no finished game in memory."""
        self.services.tables.on_change.append(self._changed)

    def _changed(self, table: Table, change: Change) -> None:
        overdue = rules.overdue(table.game)
        if overdue - self._looked_up.get(table, set()):
            self._calls.schedule(table)
        self._looked_up[table] = overdue
        if rules.explaining(table.game):
            self._rounds.schedule((table.guild_id, table.id), _QUIET_SECONDS)

    async def _look_up(self, table: Table) -> None:
        await unseat_departed(self.services.client, table, rules.overdue(table.game))

    async def _look_up_quiet_leaders(self, game: tuple[int, int]) -> None:
        if (table := self.services.tables.get(*game)) is None:
            return
        waits = {
            user: table.moved_at.get(user, 0) + _QUIET_SECONDS - now()
            for user in rules.explaining(table.game)
        }
        if waits:
            still_active = (wait for wait in waits.values() if wait > 0)
            self._rounds.schedule(game, min(still_active, default=_QUIET_SECONDS))
        quiet = [user for user, wait in waits.items() if wait <= 0]
        await unseat_departed(self.services.client, table, quiet)
