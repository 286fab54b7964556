"""Writes to one message can land in any order, so one that overlapped another proves nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(eq=False)
class TrackedWrite:
    overlapped: bool


class Writes:
    def __init__(self) -> None:
        self.under_way: set[TrackedWrite] = set()

    @contextmanager
    def track(self) -> Iterator[TrackedWrite]:
        """Around a request. Afterwards, what it gives says whether another overlapped it."""
        for other in self.under_way:
            other.overlapped = True
        write = TrackedWrite(overlapped=bool(self.under_way))
        self.under_way.add(write)
        try:
            yield write
        finally:
            self.under_way.remove(write)
