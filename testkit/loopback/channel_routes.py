"""Channels, threads, overwrites and ordinary messages."""

from testkit.loopback import errors
from testkit.loopback.errors import ApiError
from testkit.loopback.rest import route

_NONCE_SECONDS = 120


@route("GET", "/channels/{channel}")
def get_channel(server, request):
    return _channel(server, request).payload()


@route("PATCH", "/channels/{channel}")
def edit_channel(server, request):
    channel = _channel(server, request)
    channel.archived = request.body.get("archived", channel.archived)
    server.world.announce(channel, "UPDATE")
    return channel.payload()


@route("POST", "/channels/{channel}/threads")
def create_thread(server, request):
    parent = _channel(server, request, "create_private_threads")
    return server.world.add_channel(parent.guild, request.body["name"], parent).payload()


@route("PUT", "/channels/{channel}/thread-members/{user}")
def add_member(server, request):
    thread = _open(_channel(server, request, "send_messages_in_threads"))
    thread.members.add(_member(thread, request))
    server.world.wake(thread.guild)


@route("DELETE", "/channels/{channel}/thread-members/{user}")
def remove_member(server, request):
    thread = _open(_channel(server, request))
    thread.members.discard(_member(thread, request))
    server.world.wake(thread.guild)


@route("PUT", "/channels/{channel}/permissions/{user}")
def set_overwrite(server, request):
    channel, body = _channel(server, request, "manage_roles"), request.body
    channel.overwrites[_member(channel, request)] = int(body["allow"]), int(body["deny"])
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
    channel, body = _channel(server, request), request.body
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
