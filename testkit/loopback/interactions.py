"""An interaction, and the routes that answer it."""

import asyncio
import secrets
import time
from contextlib import suppress

from testkit.loopback import errors
from testkit.loopback.errors import ApiError
from testkit.loopback.guilds import snowflake
from testkit.loopback.messages import EPHEMERAL
from testkit.loopback.rest import route

COMMAND, COMPONENT, MODAL_SUBMIT = 2, 3, 5
_REPLY, _DEFER_REPLY, _DEFER_UPDATE, _UPDATE, _MODAL = 4, 5, 6, 7, 9
ACK_SECONDS, _TOKEN_SECONDS = 3, 15 * 60


class Interaction:
    """It is on its way once made. Awaiting it waits for the first answer, or until too late."""

    def __init__(self, world, user, channel, kind, data, message=None, locale="en-US"):
        self.id, self.token = snowflake(), secrets.token_hex(12)
        self.user, self.channel, self.message = user, channel, message
        self.made = time.monotonic()
        self.expires = self.made + _TOKEN_SECONDS
        self.acknowledged = False
        self.original = self.modal = None
        self.replies = []
        """The messages that it has made or redrawn."""
        self._world = world
        world.interactions[self.token] = self
        guild = channel.guild
        may = {"permissions": str(channel.permissions(user).value)}
        payload = {
            "id": str(self.id),
            "application_id": str(world.bot.id),
            "type": kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "guild_id": str(guild.id),
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "member": guild.member_payload(user) | may,
            "app_permissions": str(channel.permissions(world.bot).value),
            "locale": locale,
            "guild_locale": guild.locale,
            "attachment_size_limit": 10 << 20,
        }
        if message:
            payload["message"] = message.payload()
        world.dispatch(guild, "INTERACTION_CREATE", payload)

    def __await__(self):
        return self._answered().__await__()

    @property
    def text(self):
        return "\n".join(reply.text for reply in self.replies)

    async def _answered(self):
        with suppress(asyncio.TimeoutError):
            left = self.made + ACK_SECONDS - time.monotonic()
            await self._world.until(self.channel.guild, lambda: self.acknowledged, left)
        return self


@route("POST", "/interactions/{interaction}/{token}/callback")
def callback(server, request):
    world, kind, body = server.world, request.body["type"], request.body.get("data") or {}
    interaction = world.interactions.get(request.path["token"])
    if interaction and interaction.acknowledged:
        raise ApiError(*errors.ALREADY_ACKNOWLEDGED)
    if not interaction or time.monotonic() > min(
        interaction.made + ACK_SECONDS, interaction.expires
    ):
        raise ApiError(*errors.UNKNOWN_INTERACTION)
    if kind in (_REPLY, _DEFER_REPLY):
        interaction.original = _reply(world, interaction, body, request.files)
    elif kind in (_UPDATE, _DEFER_UPDATE):
        interaction.original = interaction.message
        if kind == _UPDATE:
            edited = world.edit(_standing(interaction.message), body, request.files)
            interaction.replies.append(edited)
    elif kind == _MODAL:
        interaction.modal = body
    interaction.acknowledged = True
    world.wake(interaction.channel.guild)
    if request.query.get("with_response") not in ("1", "true"):
        return None
    about, resource = {"id": str(interaction.id), "type": kind}, {"type": kind}
    if message := interaction.original:
        about["response_message_id"] = str(message.id)
        about["response_message_ephemeral"] = message.viewer is not None
        about["response_message_loading"] = kind == _DEFER_REPLY
        if kind in (_REPLY, _UPDATE):
            resource["message"] = message.payload()
    return {"interaction": about, "resource": resource}


@route("POST", "/webhooks/{application}/{token}")
def webhook_send(server, request):
    interaction = _live(server, request)
    return _reply(server.world, interaction, request.body, request.files).payload()


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def webhook_get(server, request):
    return _message(server, request).payload()


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def webhook_edit(server, request):
    return server.world.edit(_message(server, request), request.body, request.files).payload()


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def webhook_delete(server, request):
    server.world.delete(_message(server, request))


def _reply(world, interaction, body, files):
    if interaction.channel.id not in world.channels:
        raise ApiError(*errors.UNKNOWN_CHANNEL)
    viewer = interaction.user if body.get("flags", 0) & EPHEMERAL else None
    interaction.replies.append(world.post(interaction.channel, world.bot, body, files, viewer))
    return interaction.replies[-1]


def _live(server, request):
    interaction = server.world.interactions.get(request.path["token"])
    if interaction is None or not interaction.acknowledged:
        raise ApiError(*errors.UNKNOWN_WEBHOOK)
    if request.arrived > interaction.expires:
        raise ApiError(*errors.EXPIRED_TOKEN)
    return interaction


def _message(server, request):
    interaction, wanted = _live(server, request), request.path["message"]
    if wanted == "@original":
        return _standing(interaction.original)
    own = [*interaction.replies, interaction.original]
    return _standing(next((m for m in own if m and m.id == int(wanted)), None))


def _standing(message):
    if message is None or message.id not in message.channel.messages:
        raise ApiError(*errors.UNKNOWN_MESSAGE)
    return message
