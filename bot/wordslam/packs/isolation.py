"""Reading a file in a process of its own, where it can neither stall the bot nor exhaust it."""

import subprocess
import sys

import msgspec
from msgspec import Struct

from wordslam.games.refusal import Refusal
from wordslam.packs import reader, workbook
from wordslam.packs.limits import MEGABYTE
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import Reading

_MEMORY = 400 * MEGABYTE
_SECONDS = 60
# Text this short is read in less time than a process takes to start.
_SHORT = 20_000


class _Answer(Struct):
    outcome: Reading | PackProblem
    details: dict[str, str | int] = {}


def read(data: bytes, language: str | None = None, usual: str = "en") -> Reading:
    """As `reader.read`. Blocks until the process is done."""
    reader.check_size(len(data))
    if len(data) < _SHORT and not workbook.is_workbook(data):
        return reader.read(data, language, usual)
    command = [sys.executable, "-P", "-m", __name__, language or "", usual]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refusal(PackProblem.TOO_DEMANDING) from None
    if done.returncode == 1:
        raise RuntimeError(f"The pack reader failed:\n{done.stderr.decode(errors='replace')}")
    if done.returncode:
        # Calamine aborts the process when it gets no more memory.
        raise Refusal(PackProblem.TOO_DEMANDING)
    answer = msgspec.json.decode(done.stdout, type=_Answer)
    if isinstance(answer.outcome, PackProblem):
        raise Refusal(answer.outcome, **answer.details)
    return answer.outcome


def _work(language: str, usual: str) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_DATA)[1] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    try:
        answer = _Answer(reader.read(sys.stdin.buffer.read(), language or None, usual))
    except Refusal as refusal:
        answer = _Answer(PackProblem(refusal.why), refusal.details)
    except MemoryError:
        answer = _Answer(PackProblem.TOO_DEMANDING)
    sys.stdout.buffer.write(msgspec.json.encode(answer))


if __name__ == "__main__":
    _work(*sys.argv[1:])
