"""The `wordslam` command."""

import argparse
import base64
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from wordslam import config, pack_commands
from wordslam.errors import SetupError
from wordslam.store import files
from wordslam.store.database import FORMAT

_GET_A_TOKEN = """\
No DISCORD_TOKEN is set, in the environment or in {dotenv}. To get one:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, switch on Message Content Intent and press Reset Token.
  3. Put the line DISCORD_TOKEN=<the token> into that .env file, and run this again."""


def main(argv: Sequence[str] | None = None) -> int:
    # Packs and boards are UTF-8 whatever the locale, also when piped on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    args = _parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordslam", description="Word Slam for Discord. With no command, runs the bot."
    )
    parser.add_argument("--version", action="version", version=version("wordslam"))
    parser.set_defaults(run=_run_bot)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    demo = commands.add_parser("demo", help="play a game in the terminal, with no Discord")
    demo.add_argument("--auto", action="store_true", help="watch scripted players finish it")
    demo.set_defaults(run=lambda args: _demo(auto=args.auto))

    invite = commands.add_parser("invite", help="print the link that adds the bot to a server")
    invite.add_argument(
        "--channels", action="store_true", help="also ask for Manage Roles, for mapped channels"
    )
    invite.set_defaults(run=_invite)

    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", type=Path, help="where to; an earlier backup is replaced")
    backup.set_defaults(run=_back_up)

    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path, help="made by the backup command, or by an upgrade")
    restore.set_defaults(run=_restore)

    pack_commands.add_to(commands.add_parser("pack", help="print a pack as CSV"))
    return parser


def _run_bot(args: argparse.Namespace) -> None:
    settings = config.load()
    if settings.token:
        # discord.py takes a moment to import, which the other commands need not wait for.
        from wordslam.process.serving import serve

        serve(settings, settings.token)
    elif _has_demo():
        print(_no_token(), "Meanwhile, here is a game in the terminal.", sep="\n\n", end="\n\n")
        _demo(auto=False)
    else:
        raise SetupError(_no_token())


def _demo(*, auto: bool) -> None:
    if not _has_demo():
        raise SetupError(
            'The demo needs the "demo" extra. In a clone of the project, run scripts/run demo, '
            'or pip install ".[demo]".'
        )
    from wordslam.demo.game import play

    play(auto=auto or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()))


def _invite(args: argparse.Namespace) -> None:
    from wordslam.delivery.permissions import invite_link

    if not (token := config.load().token):
        raise SetupError(_no_token())
    try:
        # A token begins with its application's id, in Base64.
        application_id = int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        raise SetupError(
            "DISCORD_TOKEN is not a bot token. Get one with Reset Token on your application's "
            "Bot page; the client secret and the public key will not do."
        ) from None
    print(invite_link(application_id, mapped_channels=args.channels))


def _back_up(args: argparse.Namespace) -> None:
    database = config.load().database
    files.back_up(database, args.file.expanduser())
    print(f"Copied {database} to {args.file}.")


def _restore(args: argparse.Namespace) -> None:
    database = config.load().database
    replaced = files.restore(args.file.expanduser(), database, newest_format=FORMAT)
    print(f"Restored {args.file} to {database}.")
    if replaced:
        print(f"What was there is now in {replaced}.")


def _has_demo() -> bool:
    return all(map(find_spec, ("simcord", "rich")))


def _no_token() -> str:
    return _GET_A_TOKEN.format(dotenv=Path(".env").absolute())
