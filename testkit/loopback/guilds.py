"""Users, servers and channels, and who may do what in them."""

import time
from dataclasses import dataclass, field

from discord import Permissions

TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 11, 12
LONG_AGO = "2020-01-01T00:00:00+00:00"

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    use_application_commands=True,
)
BOT = EVERYONE | Permissions(
    create_private_threads=True, manage_messages=True, manage_roles=True, attach_files=True
)

_EPOCH_MS = 1420070400000
_last_id = 0


def snowflake():
    global _last_id
    _last_id = max(_last_id + 1, (int(time.time() * 1000) - _EPOCH_MS) << 22)
    return _last_id


@dataclass(eq=False)
class User:
    name: str
    bot: bool = False
    id: int = field(default_factory=snowflake)

    def payload(self):
        names = {"username": self.name, "global_name": None, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.bot, **names}


@dataclass(eq=False)
class Guild:
    id: int
    owner: User
    bot: User
    bot_permissions: Permissions
    locale: str = "en-US"
    members: dict = field(default_factory=dict, repr=False)
    channels: dict = field(default_factory=dict, repr=False)
    bot_role: int = field(default_factory=snowflake)
    everyone: Permissions = field(default_factory=lambda: EVERYONE)
    requires_2fa: bool = False
    """Of moderators, and so of the bot's owner, who does not have it."""
    invite_refusal: tuple | None = None
    """The error for a bot without Manage Threads that adds to a thread that is not invitable.
    Whether Discord has one is not documented."""

    def permissions(self, user):
        """Before any channel's overwrites."""
        return self.everyone | self.bot_permissions if user is self.bot else self.everyone

    def role_payload(self, role):
        may = self.everyone if role == self.id else self.bot_permissions
        position = int(role != self.id)
        return {
            "id": str(role),
            "name": "role",
            "permissions": str(may.value),
            "position": position,
        }

    def member_payload(self, user):
        roles = [str(self.bot_role)] if user is self.bot else []
        fixed = {"joined_at": LONG_AGO, "deaf": False, "mute": False, "flags": 0}
        return {"user": user.payload(), "roles": roles, **fixed}

    def payload(self):
        channels = self.channels.values()
        return {
            "id": str(self.id),
            "name": "Game night",
            "owner_id": str(self.owner.id),
            "preferred_locale": self.locale,
            "unavailable": False,
            "member_count": len(self.members),
            "mfa_level": int(self.requires_2fa),
            "roles": [self.role_payload(role) for role in (self.id, self.bot_role)],
            "members": [self.member_payload(self.bot)],
            "channels": [c.payload() for c in channels if not c.parent],
            "threads": [c.payload() for c in channels if c.parent and not c.archived],
        }


@dataclass(eq=False)
class Channel:
    """A text or voice channel or, with a parent, a thread."""

    guild: Guild = field(repr=False)
    name: str
    parent: "Channel | None" = None
    archived: bool = False
    locked: bool = False
    invitable: bool = False
    public: bool = False
    """A thread that a member made, and that everybody who sees its parent can see."""
    kind: int = TEXT
    nsfw: bool = False
    slowmode: int = 0
    thread_slowmode: int = 0
    """What a new thread takes, unless it asks for another."""
    id: int = field(default_factory=snowflake)
    overwrites: dict = field(default_factory=dict)
    """Allowed and denied bits, by the id of a member, or of the server for everyone."""
    members: set = field(default_factory=set)
    messages: dict = field(default_factory=dict, repr=False)

    @property
    def threads(self):
        return [channel for channel in self.guild.channels.values() if channel.parent is self]

    def permissions(self, user):
        if user is self.guild.owner:
            return Permissions.all()
        if self.parent:
            inside = self.public or user.id in self.members
            return self.parent.permissions(user) if inside else Permissions()
        bits = self.guild.permissions(user).value
        for target in (self.guild.id, user.id):
            allow, deny = self.overwrites.get(target, (0, 0))
            bits = bits & ~deny | allow
        may = Permissions(bits)
        return may if may.view_channel else Permissions()

    def payload(self):
        shared = {"id": str(self.id), "guild_id": str(self.guild.id), "name": self.name}
        shared["rate_limit_per_user"] = self.slowmode
        if self.parent:
            metadata = {key: getattr(self, key) for key in ("archived", "locked", "invitable")}
            metadata |= {"auto_archive_duration": 1440, "archive_timestamp": LONG_AGO}
            return shared | {
                "type": PUBLIC_THREAD if self.public else PRIVATE_THREAD,
                "parent_id": str(self.parent.id),
                "owner_id": str((self.guild.owner if self.public else self.guild.bot).id),
                "message_count": len(self.messages),
                "member_count": len(self.members),
                "thread_metadata": metadata,
            }
        shown = self.overwrites
        if not self.permissions(self.guild.bot).view_channel:
            shared["name"] = "___hidden___"
            shown = {self.guild.id: (0, Permissions(view_channel=True).value)}
        overwrites = [
            {"id": str(target), "type": int(target != self.guild.id)}
            | {"allow": str(allow), "deny": str(deny)}
            for target, (allow, deny) in shown.items()
        ]
        shared |= {"type": self.kind, "nsfw": self.nsfw, "bitrate": 64000, "user_limit": 0}
        return shared | {"position": 0, "permission_overwrites": overwrites}
