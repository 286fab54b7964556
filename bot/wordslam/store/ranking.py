"""The query that each list of the leaderboard shares."""

from collections.abc import Collection


def best_and_asker(players: str, *, order: str, without: Collection[int], most: int = 5) -> str:
    """SQL for the first rows of the query `players`, and that of the user in parameter ?2.

    Each gains its line and its place in front. Players who are level share a place.
    """
    return (
        f"SELECT * FROM (SELECT row_number() OVER (ORDER BY {order}, name COLLATE NOCASE) AS line, "
        f"rank() OVER (ORDER BY {order}), * FROM ({players}) WHERE {none_of(without)}) "
        f"WHERE line <= {most} OR user_id = ?2 ORDER BY line"
    )


def none_of(users: Collection[int]) -> str:
    return f"user_id NOT IN ({', '.join(f'{user:d}' for user in users)})"
