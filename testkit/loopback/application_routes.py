"""Logging in, and registering commands."""

from testkit.loopback.guilds import snowflake
from testkit.loopback.rest import route


@route("GET", "/users/@me")
def me(server, request):
    return server.world.bot.payload()


@route("GET", "/oauth2/applications/@me")
def application(server, request):
    bot = server.world.bot
    add_app = {"scopes": server.world.add_app_scopes, "permissions": "0"}
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "owner": bot.payload(),
        "bot_public": True,
        "bot_require_code_grant": False,
        "verify_key": "",
        "flags": server.world.application_flags,
        "approximate_guild_count": len(server.world.guilds),
        "integration_types_config": {"0": {"oauth2_install_params": add_app}},
    }


@route("GET", "/gateway/bot")
def gateway_bot(server, request):
    starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": server.gateway.url, "shards": server.shards, "session_start_limit": starts}


@route("GET", "/applications/{application}/commands")
def commands(server, request):
    """Translations are left out unless they are asked for."""
    if request.query.get("with_localizations") == "true":
        return server.world.commands
    return [
        {name: value for name, value in command.items() if not name.endswith("_localizations")}
        for command in server.world.commands
    ]


@route("PUT", "/applications/{application}/commands")
def sync_commands(server, request):
    """A command that is not listed is deleted. One that stays keeps its id."""
    ids = {(c["name"], c.get("type", 1)): c["id"] for c in server.world.commands}
    owner = {"application_id": request.path["application"]}
    server.world.commands = [
        c | owner | {"id": ids.get((c["name"], c.get("type", 1))) or str(snowflake())}
        for c in request.body
    ]
    return server.world.commands
