"""Discord may deliver an event twice."""

_REMEMBERED = 4096


class SeenEvents:
    """Knows at least the last few thousand ids."""

    def __init__(self) -> None:
        self._newer: set[int] = set()
        self._older: set[int] = set()

    def seen_before(self, event_id: int) -> bool:
        if event_id in self._newer or event_id in self._older:
            return True
        if len(self._newer) == _REMEMBERED:
            self._older, self._newer = self._newer, set()
        self._newer.add(event_id)
        return False
