"""Reading a file in a process of its own, where it can neither stall the bot nor exhaust it."""

import logging
import subprocess
import sys
import traceback
from types import TracebackType

import msgspec
from msgspec import Struct

from wordslam.errors import Refusal
from wordslam.packs.limits import MEGABYTE
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import reading, workbook
from wordslam.packs.reader.choosing import ColumnQuestion
from wordslam.packs.reader.reading import Reading

log = logging.getLogger(__name__)

_MEMORY = 400 * MEGABYTE
_SECONDS = 60
# Text this short is read in less time than a process takes to start.
_SHORT = 20_000


class _Answer(Struct):
    outcome: Reading | ColumnQuestion | PackProblem
    details: dict[str, str | int] = {}


def read(
    data: bytes, language: str | None = None, usual: str = "en", column: int | None = None
) -> Reading | ColumnQuestion:
    """As `reading.read`. Blocks until the process is done."""
    reading.check_size(len(data))
    if len(data) < _SHORT and not workbook.is_workbook(data):
        return reading.read(data, language, usual, column)
    options = msgspec.json.encode([language, usual, column]).decode()
    command = [sys.executable, "-P", "-m", __name__, options]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refusal(PackProblem.TOO_DEMANDING) from None
    if done.returncode == 1:
        log.error("The pack reader's process failed:\n%s", done.stderr.decode(errors="replace"))
        raise RuntimeError("the pack reader's process failed")
    if done.returncode:
        # Calamine aborts the process when it gets no more memory.
        log.warning("The pack reader's process was ended with status %d", done.returncode)
        raise Refusal(PackProblem.TOO_DEMANDING)
    answer = msgspec.json.decode(done.stdout, type=_Answer)
    if isinstance(answer.outcome, PackProblem):
        raise Refusal(answer.outcome, **answer.details)
    return answer.outcome


def _print_traceback(kind: type[BaseException], _: object, frames: TracebackType | None) -> None:
    """Without the error's message, which may quote the file."""
    print(*traceback.format_tb(frames), kind.__name__, sep="", file=sys.stderr)


def _work(language: str | None, usual: str, column: int | None) -> None:
    sys.excepthook = _print_traceback
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    try:
        answer = _Answer(reading.read(sys.stdin.buffer.read(), language, usual, column))
    except Refusal as refusal:
        answer = _Answer(PackProblem(refusal.why), refusal.details)
    except MemoryError:
        answer = _Answer(PackProblem.TOO_DEMANDING)
    sys.stdout.buffer.write(msgspec.json.encode(answer))


if __name__ == "__main__":
    _work(*msgspec.json.decode(sys.argv[1]))
