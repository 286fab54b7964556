"""What a process uses, from Linux's /proc."""

import os
import re
from pathlib import Path


def memory_mb(pid, *, peak=False):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)[1]) * 1024 / 1e6


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def starved_seconds(pid):
    """How long other processes, or a host's other virtual machines, have kept it from running."""
    statistics = Path(f"/proc/{pid}/schedstat")
    queued = int(statistics.read_text().split()[1]) / 1e9 if statistics.exists() else 0
    # Linux counts the time that the host takes only by processor, so this is their mean.
    stolen = int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")
    return queued + stolen / os.cpu_count()
