import msgspec
import pytest

from testkit.rules.slam import BLUE, HOME, ORANGE, Table
from wordslam.games import moves
from wordslam.games.rules import Game, lasting
from wordslam.store import games, postings
from wordslam.store.postings import Posting

GAME, GUILD = 1, 2


def test_a_snapshot_is_whole_whichever_of_its_parts_have_changed():
    table, encoder = Table(rounds=3), games.SnapshotEncoder()
    steps = [
        table.start,
        table.begin_round,
        lambda: table.place(ORANGE, "yellow"),
        lambda: table.do(moves.PauseGame(table.host)),
        lambda: table.do(moves.Resume(table.host)),
        lambda: table.say(BLUE, table.word),
    ]
    for step in steps:
        step()
        game = lasting(table.game)
        assert msgspec.json.decode(encoder.encode(game), type=Game) == game


async def test_saving_a_card_writes_little_of_a_long_game(db, tmp_path):
    table, encoder = Table(rounds=30).start(), games.SnapshotEncoder()
    table.begin_round()
    log, written = tmp_path / "records.db-wal", []
    for card in ("yellow", "plant", "insect"):
        table.place(BLUE, card)
        before = log.stat().st_size
        await games.save(db, games.Saved(GAME, GUILD, table.game, 0.5), encode=encoder.encode)
        written.append(log.stat().st_size - before)
    assert min(written) < written[0] / 2


@pytest.mark.parametrize(("message_id", "loaded"), [(7, 1), (None, 0)])
async def test_a_finished_game_is_loaded_while_it_has_a_notice_to_delete(db, message_id, loaded):
    table = Table().start()
    table.do(moves.Stop(table.host))
    await games.save(db, games.Saved(GAME, GUILD, table.game, 0))
    await postings.save(db, GAME, HOME, "lobby", Posting(6, "", times=1, fleeting=False))
    await postings.save(db, GAME, HOME, "pause", Posting(message_id, "", times=1, fleeting=True))
    await games.put_away(db, GAME, table.game, expires_at=99)
    assert len(await games.load_all(db)) == loaded
