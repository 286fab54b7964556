"""A disk on which each sync takes 10 ms longer, as on cheap hosting. It needs a C compiler."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# Loaded ahead of the C library, so that SQLite's own syncs are slowed, checkpoints included.
_LIBRARY = """
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int file) {
    int tally = open(TALLY, O_WRONLY | O_APPEND);
    if (write(tally, ".", 1) != 1) _exit(1);
    close(tally);
    usleep(10000);
    return syscall(call, file);
}
int fsync(int file) { return slowly(SYS_fsync, file); }
int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
"""


@contextmanager
def slow_disk():
    """The environment that gives a process this disk, and a function that counts its syncs."""
    with TemporaryDirectory() as folder:
        library, tally = Path(folder, "slow_disk.so"), Path(folder, "syncs")
        tally.touch()
        subprocess.run(
            ["cc", "-shared", "-fPIC", f'-DTALLY="{tally}"', "-o", library, "-x", "c", "-"],
            input=_LIBRARY.encode(),
            check=True,
        )
        yield {"LD_PRELOAD": str(library)}, lambda: tally.stat().st_size
