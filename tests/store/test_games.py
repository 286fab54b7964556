import pytest

from testkit.rules.slam import HOME, Table
from wordslam.games import moves
from wordslam.store import games, postings
from wordslam.store.postings import Posting

GAME, GUILD = 1, 2


@pytest.mark.parametrize(("message_id", "loaded"), [(7, 1), (None, 0)])
async def test_a_finished_game_is_loaded_while_it_has_a_notice_to_delete(db, message_id, loaded):
    table = Table().start()
    table.do(moves.Stop(table.host))
    await games.save(db, games.Saved(GAME, GUILD, table.game, 0))
    await postings.save(db, GAME, HOME, "lobby", Posting(6, "", times=1, fleeting=False))
    await postings.save(db, GAME, HOME, "pause", Posting(message_id, "", times=1, fleeting=True))
    await games.put_away(db, GAME, table.game, expires_at=99)
    assert len(await games.load_all(db)) == loaded
