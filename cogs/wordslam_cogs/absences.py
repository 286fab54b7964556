"""Players who miss a call may have left the server, and then lose their seat."""

from weakref import WeakKeyDictionary

from wordslam.delivery.members import unseat_departed
from wordslam.delivery.workers import Workers
from wordslam.games import rules
from wordslam.tables.table import Change, Table
from wordslam_cogs.base import GameCog, Services


class Absences(GameCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._looked_up: WeakKeyDictionary[Table, set[int]] = WeakKeyDictionary()
        self._workers: Workers[Table] = Workers(self._look_up)

    async def cog_load(self) -> None:
        self.services.tables.on_change.append(self._changed)

    async def cog_unload(self) -> None:
        await self._workers.close()

    def _changed(self, table: Table, change: Change) -> None:
        overdue = rules.overdue(table.game)
        if overdue - self._looked_up.get(table, set()):
            self._workers.schedule(table)
        self._looked_up[table] = overdue

    async def _look_up(self, table: Table) -> None:
        await unseat_departed(self.services.client, table, rules.overdue(table.game))
