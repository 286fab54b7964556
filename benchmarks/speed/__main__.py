"""Plays busy games against a test server on loopback, and compares the times with their targets."""

import argparse
import asyncio
import gc
import json
import os
import sys
from functools import partial

from benchmarks.speed import rows, targets

_ROWS = {row.__name__: row for row in rows.FULL}


def main():
    listed = "\n".join(f"  {name:<12}{row.__doc__}" for name, row in _ROWS.items())
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=__doc__,
        epilog=f"rows:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--quick", action="store_true", help="one round at one load, in 2 minutes")
    which.add_argument("--row", action="append", choices=_ROWS, help="only this; may be repeated")
    parser.add_argument("--json", action="store_true", help="print one flat object")
    parser.add_argument("--games", type=int, default=rows.GAMES, help="the load (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="of the players' moves (%(default)s)")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    if sys.platform != "linux":
        parser.error("memory and CPU are read from /proc, which needs Linux")

    figures = {}
    # A collection would stall the server, and be counted against the bot.
    gc.disable()
    for row in [rows.quick] if options.quick else [_ROWS[name] for name in options.row or _ROWS]:
        name = row.__name__
        print(f"{name}: {row.__doc__}", file=sys.stderr)
        if row is rows.held and "card_p95_ms" in figures:
            row = partial(row, known=figures)
        found = asyncio.run(row(options.seed, options.games))
        found[f"{name}_load_average"] = round(os.getloadavg()[0], 2)
        gc.collect()
        lines = (targets.describe(*figure) for figure in found.items())
        print(*lines, "", sep="\n", file=sys.stderr if options.json else sys.stdout, flush=True)
        figures |= found
    missed = targets.missed(figures)
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.", file=sys.stderr)
    if options.json:
        print(json.dumps(figures | {"targets_missed": len(missed)}))


main()
