import argparse
import sys

from testkit import check_language

parser = argparse.ArgumentParser(
    prog="python -m testkit.check_language", description=check_language.__doc__
)
parser.add_argument("language", help="its code, which is its folder's name")
parser.add_argument("--only", choices=check_language.PARTS, help="by default, every part")
args = parser.parse_args()

found = [
    f"{args.language}/{part}: {problem}"
    for part in ([args.only] if args.only else check_language.PARTS)
    for problem in check_language.problems(args.language, part)
]
print(*found or ["Nothing is missing or wrong."], sep="\n")
sys.exit(bool(found))
