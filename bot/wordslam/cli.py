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
from wordslam.process import installation, tokens
from wordslam.store import files
from wordslam.store.database import FORMAT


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
        prog="wordslam",
        description="The games Word Slam and Split for Discord. With no command, runs the bot.",
        epilog=f"New here? `{installation.command('demo')}` plays a game in the terminal, and "
        f"`{installation.command('setup')}` connects the bot to Discord.",
    )
    parser.add_argument("--version", action="version", version=version("wordslam"))
    parser.set_defaults(run=_run_bot)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    setup = commands.add_parser(
        "setup", help="ask for the bot's token, check it and save it in .env"
    )
    setup.set_defaults(run=_set_up)

    demo = commands.add_parser("demo", help="play a game in the terminal, with no Discord")
    demo.add_argument("--auto", action="store_true", help="watch scripted players finish it")
    demo.set_defaults(run=lambda args: _demo(auto=args.auto))

    invite = commands.add_parser("invite", help="print the link that adds the bot to a server")
    invite.add_argument(
        "--channels", action="store_true", help="also ask for Manage Roles, for mapped channels"
    )
    invite.add_argument(
        "--roles", action="store_true", help="also ask for Manage Roles, for the champion's role"
    )
    invite.set_defaults(run=_invite)

    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", type=Path, help="where to; an earlier backup is replaced")
    backup.set_defaults(run=_back_up)

    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path, help="made by the backup command, or by an upgrade")
    restore.set_defaults(run=_restore)

    pack_commands.add_to(commands.add_parser("pack", help="print a pack, or guess at boards"))
    return parser


def _run_bot(args: argparse.Namespace) -> None:
    settings = config.load()
    if settings.token:
        # discord.py takes a moment to import, which the other commands need not wait for.
        from wordslam.process.serving import serve

        serve(settings, settings.token)
        return
    # Whoever has put a token in the wrong place wants the bot, not the demo.
    if tokens.misplaced() or not _has_demo():
        raise SetupError(tokens.missing())
    print(tokens.missing(), end="\n\n")
    if not _is_interactive():
        print("Meanwhile, here is a game in the terminal.", end="\n\n")
    elif _prefers_setup():
        _set_up(args)
        return
    _demo(auto=False)


def _prefers_setup() -> bool:
    question = "Press Enter to play a game here in the terminal, or type setup to paste a token: "
    try:
        while (answer := input(question).strip().lower()) not in ("", "demo"):
            if answer == "s" or "setup" in answer:
                return True
    except EOFError:
        raise KeyboardInterrupt from None
    print()
    return False


def _set_up(args: argparse.Namespace) -> None:
    from wordslam.process.setup import set_up

    set_up()


def _demo(*, auto: bool) -> None:
    if not _has_demo():
        raise SetupError(
            f'The demo needs the "demo" extra. Add it with:\n  {installation.adding_the_demo()}'
        )
    from wordslam.demo.game import play

    play(auto=auto or not _is_interactive())


def _invite(args: argparse.Namespace) -> None:
    from wordslam.delivery.permissions import invite_link

    if not (token := config.load().token):
        raise SetupError(tokens.missing())
    try:
        # A token begins with its application's id, in Base64.
        application_id = int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        raise SetupError(
            "DISCORD_TOKEN is not a bot token. Get one with Reset Token on your application's "
            "Bot page; the client secret and the public key will not do."
        ) from None
    print(invite_link(application_id, mapped_channels=args.channels, roles=args.roles))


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


def _is_interactive() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
