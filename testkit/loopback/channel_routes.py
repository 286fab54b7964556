"""Channels, threads, overwrites and ordinary messages."""

from discord import Permissions

from testkit.loopback import errors
from testkit.loopback.errors import ApiError
from testkit.loopback.rest import route

_NONCE_SECONDS = 120
_TWO_FACTOR_REQUIRED = 403, 60003, "Two factor is required for this operation"
_THREAD_LOCKED = 403, 160005, "Thread is locked"
_FOR_MODERATORS = ("manage_roles", "manage_messages", "manage_threads")


@route("GET", "/guilds/{guild}/members/{user}")
def get_member(server, request):
    guild = server.world.guilds[int(request.path["guild"])]
    if (user := guild.members.get(int(request.path["user"]))) is None:
        raise ApiError(*errors.UNKNOWN_MEMBER)
    return guild.member_payload(user)


@route("GET", "/channels/{channel}")
def get_channel(server, request):
    channel = server.world.channels.get(request.channel)
    if channel and not channel.parent and server.world.fetches_hidden_channels:
        return channel.payload()
    return _channel(server, request).payload()


@route("PATCH", "/channels/{channel}")
def edit_channel(server, request):
    channel, body = _unlocked(server, _channel(server, request)), request.body
    if body.get("archived", True):
        _open(channel)
    server.world.change(channel, **{key: body[key] for key in {"archived", "invitable"} & {*body}})
    return channel.payload()


@route("DELETE", "/channels/{channel}")
def delete_thread(server, request):
    thread = _channel(server, request, "manage_threads")
    server.faults.delete_channel(thread)
    return thread.payload()


@route("POST", "/channels/{channel}/threads")
def create_thread(server, request):
    parent, body = _channel(server, request, "create_private_threads"), request.body
    slowmode = body.get("rate_limit_per_user")
    return server.world.add_channel(
        parent.guild,
        body["name"],
        parent,
        invitable=body.get("invitable", True),
        slowmode=parent.thread_slowmode if slowmode is None else slowmode,
    ).payload()


@route("PUT", "/channels/{channel}/thread-members/{user}")
def add_member(server, request):
    thread = _open(_channel(server, request, "send_messages_in_threads"))
    guild, user = thread.guild, _member(thread, request)
    if not thread.parent.permissions(guild.members[user]).view_channel:
        raise ApiError(*errors.MISSING_ACCESS)
    may_invite = thread.invitable or thread.permissions(server.world.bot).manage_threads
    if guild.invite_refusal and not may_invite:
        raise ApiError(*guild.invite_refusal)
    thread.members.add(user)
    server.world.wake(thread.guild)


@route("DELETE", "/channels/{channel}/thread-members/{user}")
def remove_member(server, request):
    thread = _open(_channel(server, request))
    thread.members.discard(_member(thread, request))
    server.world.wake(thread.guild)


@route("PUT", "/channels/{channel}/permissions/{user}")
def set_overwrite(server, request):
    channel, body = _channel(server, request, "manage_roles"), request.body
    allow, deny = int(body["allow"]), int(body["deny"])
    # The stricter reading: bits that stay as they were count too.
    if not channel.guild.permissions(server.world.bot) >= Permissions(allow | deny):
        raise ApiError(*errors.MISSING_PERMISSIONS)
    channel.overwrites[_member(channel, request)] = allow, deny
    server.world.announce(channel, "UPDATE")


@route("DELETE", "/channels/{channel}/permissions/{user}")
def delete_overwrite(server, request):
    channel = _channel(server, request, "manage_roles")
    channel.overwrites.pop(int(request.path["user"]), None)
    server.world.announce(channel, "UPDATE")


@route("GET", "/channels/{channel}/messages")
def history(server, request):
    channel, query = _channel(server, request), request.query
    if not channel.permissions(server.world.bot).read_message_history:
        return []
    after, before = int(query.get("after", 0)), int(query.get("before", 1 << 63))
    found = [m for m in channel.messages.values() if not m.viewer and after < m.id < before]
    limit = int(query.get("limit", 50))
    return [m.payload() for m in reversed(found[:limit] if after else found[-limit:])]


@route("POST", "/channels/{channel}/messages")
def send(server, request):
    channel, body = _unlocked(server, _channel(server, request)), request.body
    _require(server, channel, "send_messages_in_threads" if channel.parent else "send_messages")
    if request.files:
        _require(server, channel, "attach_files")
    message, sent = server.nonces.get(body.get("nonce"), (None, None))
    if not (message and body.get("enforce_nonce") and request.arrived - sent < _NONCE_SECONDS):
        message = server.world.post(channel, server.world.bot, body, request.files)
        if message.nonce:
            server.nonces[message.nonce] = message, request.arrived
    elif message.id not in channel.messages:
        raise ApiError(*errors.UNKNOWN_MESSAGE)
    return message.payload()


@route("POST", "/channels/{channel}/messages/bulk-delete")
def bulk_delete(server, request):
    channel = _open(_channel(server, request, "manage_messages"))
    ids = {int(message) for message in request.body["messages"]}
    if not 2 <= len(ids) == len(request.body["messages"]) <= 100:
        raise ApiError(*errors.INVALID_BODY)
    if found := [channel.messages[message] for message in ids & channel.messages.keys()]:
        server.world.delete(*found)


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit(server, request):
    message = _message(server, request)
    if request.files:
        _require(server, message.channel, "attach_files")
    return server.world.edit(message, request.body, request.files).payload()


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete(server, request):
    message = _message(server, request)
    if not message.author.bot:
        _require(server, message.channel, "manage_messages")
    server.world.delete(message)


def _channel(server, request, permission=None):
    if (channel := server.world.channels.get(request.channel)) is None:
        raise ApiError(*errors.UNKNOWN_CHANNEL)
    if not channel.permissions(server.world.bot).view_channel:
        raise ApiError(*errors.MISSING_ACCESS)
    if permission:
        _require(server, channel, permission)
    return channel


def _require(server, channel, permission):
    if not getattr(channel.permissions(server.world.bot), permission):
        raise ApiError(*errors.MISSING_PERMISSIONS)
    if channel.guild.requires_2fa and permission in _FOR_MODERATORS:
        raise ApiError(*_TWO_FACTOR_REQUIRED)


def _unlocked(server, channel):
    if channel.locked and not channel.permissions(server.world.bot).manage_threads:
        raise ApiError(*_THREAD_LOCKED)
    return channel


def _open(channel):
    if channel.archived:
        raise ApiError(*errors.THREAD_ARCHIVED)
    return channel


def _member(channel, request):
    if (user := int(request.path["user"])) not in channel.guild.members:
        raise ApiError(*errors.UNKNOWN_MEMBER)
    return user


def _message(server, request):
    message = _open(_channel(server, request)).messages.get(int(request.path["message"]))
    if message is None or message.viewer:
        raise ApiError(*errors.UNKNOWN_MESSAGE)
    return message
