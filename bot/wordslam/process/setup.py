"""`wordslam setup`: from a pasted token to a saved one and an invite link."""

import asyncio
import re
import sys
from getpass import getpass

import discord

from wordslam import config, private_api
from wordslam.config import DOTENV, TOKEN
from wordslam.delivery.permissions import invite_link, may_read_chat
from wordslam.errors import SetupError
from wordslam.process import installation, tokens
from wordslam.process.failures import CONNECTION_FAILURES, cannot_connect

_PATIENCE_SECONDS = 15
# The developer portal offers to copy each of these, too.
_LOOK_ALIKES = {
    r"\d{17,20}": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
}
_GET_THE_TOKEN = "On the application's Bot page, press Reset Token and copy what appears."


class _BadToken(SetupError):
    """Another paste may do."""


def set_up() -> None:
    settings, launcher = config.load(ignoring=[TOKEN]), installation.launcher()
    if DOTENV.is_dir():
        raise SetupError(
            f"{DOTENV.absolute()} is a folder, so the token cannot be saved under that name.\n"
            "Rename it, or run this in another folder."
        )
    private_api.redirect(settings.api_url, settings.gateway_url)
    private_api.silence_voice_warnings()
    saved = config.read_dotenv(DOTENV).get(TOKEN)
    slip = None if saved else tokens.misplaced()

    print(f"To get a bot token from Discord:\n{tokens.HOW_TO_GET_ONE}\n")
    if slip:
        print(f"There is a token in {slip.file}. Press Enter to use it, or paste another.")
    elif saved:
        print("There is a token in .env. Press Enter to keep it, or paste another to replace it.")
    token, application = _ask_until_accepted(default=slip.token if slip else saved)
    tokens.save(token)

    print(f"\nDiscord accepts the token, which is that of {application.name}.")
    print(f"Saved it in {DOTENV.absolute()}. Keep that file to yourself.")
    if slip and slip.file != DOTENV:
        print(f"Take the token out of {slip.file}, which the bot does not read.")
    if tokens.from_environment() not in ("", token):
        print(f"Another DISCORD_TOKEN is set in {launcher.environment}, and wins. Remove it.")
    print(*_portal_settings(application), sep="\n")
    print(
        "\nNext:\n"
        f"  1. Open this link, and choose your server:\n     {invite_link(application.id)}\n"
        f"  2. Start the bot, in this folder: {launcher.start or launcher.command}\n"
        "  3. In a text channel, type /wordslam-admin self-test, and then /slam."
    )


def _ask_until_accepted(default: str | None) -> tuple[str, discord.AppInfo]:
    at_terminal = sys.stdin.isatty()
    while True:
        try:
            prompt = "Paste the token and press Enter (nothing will show): "
            pasted = getpass(prompt) if at_terminal else sys.stdin.readline()
            token = _tidied(pasted.strip() or default or "")
            return token, asyncio.run(_application(token))
        except EOFError:
            raise SetupError("\nNothing was saved.") from None
        except _BadToken as error:
            if not at_terminal:
                raise
            print(f"{error}\nTry again, or press Ctrl-C to leave.\n")


def _tidied(pasted: str) -> str:
    token = pasted.rpartition(f"{TOKEN}=")[2].strip("\"'“”‘’<>` ").removeprefix("Bot ")
    # As nothing shows, people paste again.
    if repeated := re.fullmatch(r"(.+?\..+?)\1+", token):
        token = repeated[1]
    if not token or not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        fault = "That holds characters that no token has." if token else "Nothing was pasted."
        raise _BadToken(f"{fault} If Ctrl-V does not paste here, right-click or use Ctrl-Shift-V.")
    return token


async def _application(token: str) -> discord.AppInfo:
    """Logs in, but does not connect to the gateway, so a running bot is not disturbed."""
    try:
        async with (
            discord.Client(
                intents=discord.Intents(guilds=True), max_ratelimit_timeout=30
            ) as client,
            asyncio.timeout(_PATIENCE_SECONDS),
        ):
            await client.login(token)
            assert client.application is not None
            return client.application
    except discord.LoginFailure:
        for pattern, name in _LOOK_ALIKES.items():
            if re.fullmatch(pattern, token):
                raise _BadToken(
                    f"That looks like {name}, not the token. {_GET_THE_TOKEN}"
                ) from None
        raise _BadToken(f"Discord does not accept that token. {_GET_THE_TOKEN}") from None
    except CONNECTION_FAILURES as error:
        raise SetupError(f"{cannot_connect(error)}\nNothing was saved.") from None


def _portal_settings(application: discord.AppInfo) -> list[str]:
    """Whether the intent is on, and any setting of the application that would stop the bot."""
    page = f"{tokens.PORTAL}/{application.id}"
    if may_read_chat(application.flags):
        lines = ["Message Content Intent is on, so players can guess in chat."]
    else:
        lines = [
            "Message Content Intent is off, so players will have to use /guess and /say. To let "
            f"them guess in chat, switch it on and save at {page}/bot"
        ]
    if application.bot_require_code_grant:
        lines.append(f"The invite link needs Requires OAuth2 Code Grant switched off at {page}/bot")
    install = application.guild_integration_config
    add_app = install and install.oauth2_install_params
    if add_app and "bot" not in add_app.scopes:
        lines.append(
            "Use the link below, not Discord's Add App button, which adds the commands without the "
            f"bot. To mend the button, add the scope bot under Guild Install at {page}/installation"
        )
    if application.interactions_endpoint_url:
        lines.append(
            "No command will reach the bot until you clear Interactions Endpoint URL at "
            f"{page}/information"
        )
    return lines
