"""Plays busy games against a test server on loopback, and compares the times with their targets."""

import argparse
import asyncio
import gc
import json
import os
import sys
import time

from benchmarks.speed import rows, targets

_ROWS = {row.__name__: row for row in rows.FULL}


def main():
    listed = "\n".join(f"  {name:<13}{row.__doc__}" for name, row in _ROWS.items())
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=__doc__,
        epilog=f"rows:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--quick", action="store_true", help=rows.quick.__doc__)
    which.add_argument("--row", action="append", choices=_ROWS, help="only this; may be repeated")
    parser.add_argument("--json", action="store_true", help="print one flat object")
    parser.add_argument("--games", type=int, help="the load, in place of each row's own")
    parser.add_argument("--rounds", type=int, help="how many to time, in place of each row's own")
    parser.add_argument("--seed", type=int, default=1, help="of moves and latencies (%(default)s)")
    options = parser.parse_args()
    if any(count is not None and count < 1 for count in (options.games, options.rounds)):
        parser.error("--games and --rounds must be at least 1")
    if sys.platform != "linux":
        parser.error("memory and CPU are read from /proc, which needs Linux")

    # With asyncio's own loop, the server would run out of CPU as soon as the bot does.
    import uvloop

    figures = {}
    # A collection would stall the server, and be counted against the bot.
    gc.disable()
    for group in _groups(options):
        found = uvloop.run(
            _measure(group, rows.Options(options.seed, options.games, options.rounds))
        )
        gc.collect()
        lines = (targets.describe(*figure) for figure in found.items())
        print(*lines, "", sep="\n", file=sys.stderr if options.json else sys.stdout, flush=True)
        figures |= found
    missed = targets.missed(figures)
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.", file=sys.stderr)
    if options.json:
        print(json.dumps(figures | {"targets_missed": len(missed)}))


def _groups(options):
    if options.quick:
        return [[rows.quick]]
    if options.row:
        return [[_ROWS[name]] for name in options.row]
    grouped = {row: group for group in rows.SIDE_BY_SIDE for row in group}
    return dict.fromkeys(grouped.get(row, (row,)) for row in rows.FULL)


async def _measure(group, options):
    async def timed(row):
        name, began = row.__name__, time.monotonic()
        print(f"{name}: {row.__doc__}", file=sys.stderr)
        return await row(options) | {
            f"{name}_seconds": round(time.monotonic() - began),
            f"{name}_load_average": round(os.getloadavg()[0], 2),
        }

    found = await asyncio.gather(*map(timed, group))
    return {name: figure for figures in found for name, figure in figures.items()}


main()
