"""A person, who can only read screens, type and press things."""

from testkit.loopback.guilds import Channel, User
from testkit.loopback.interactions import COMMAND, COMPONENT, MODAL_SUBMIT, Interaction
from testkit.loopback.messages import BUTTON, SELECT, TEXT_INPUT, walk

_LABEL = 18


class Person:
    def __init__(self, world, guild, name=None, locale="en-US"):
        """With no name, the server's owner."""
        self.user = User(name) if name else guild.owner
        self.id, self.name, self.locale = self.user.id, self.user.name, locale
        self._world = world
        guild.members[self.id] = self.user

    def __repr__(self):
        return self.name

    def can_see(self, channel):
        return channel.permissions(self.user).view_channel

    def screens(self, channel):
        """The bot's messages that this person can see here, newest first."""
        messages = reversed(channel.messages.values()) if self.can_see(channel) else ()
        return (m for m in messages if m.author.bot and m.viewer in (None, self.user))

    def panel(self, channel):
        """The latest private message here that has buttons."""
        return next((m for m in self.screens(channel) if m.viewer and m.buttons), None)

    def say(self, channel, text):
        assert self.can_see(channel), f"{self} cannot see {channel.name}"
        return self._world.post(channel, self.user, {"content": text})

    def slash(self, channel, command, /, **values):
        name, *path = command.split()
        declared = registered = _named(self._world.commands, name)
        for step in path:
            declared = _named(declared["options"], step)
        options, resolved = [], {}
        for key, value in values.items():
            if isinstance(value, Channel | Person):
                _resolve(resolved, value, channel.guild)
                value = str(value.id)
            kind = _named(declared["options"], key)["type"]
            options.append({"name": key, "type": kind, "value": value})
        for step in reversed(path):
            options = [{"name": step, "type": 1, "options": options}]
        data = {"id": registered["id"], "name": name, "type": 1}
        return self._interact(channel, COMMAND, data | {"options": options, "resolved": resolved})

    def press(self, message, label):
        data = {"custom_id": message.buttons[label], "component_type": BUTTON}
        return self._interact(message.channel, COMPONENT, data, message)

    def pick(self, message, value):
        menu = next(menu for menu, values in message.menus.items() if value in values)
        data = {"custom_id": menu, "component_type": SELECT, "values": [value]}
        return self._interact(message.channel, COMPONENT, data, message)

    def submit(self, opened, text):
        """Fill in the text box of the form that an interaction opened."""
        box = next(p for p in walk(opened.modal["components"]) if p["type"] == TEXT_INPUT)
        filled = {"type": TEXT_INPUT, "custom_id": box["custom_id"], "value": text}
        data = {"custom_id": opened.modal["custom_id"]}
        data["components"] = [{"type": _LABEL, "component": filled}]
        return self._interact(opened.channel, MODAL_SUBMIT, data, opened.message)

    def _interact(self, channel, kind, data, message=None):
        return Interaction(self._world, self.user, channel, kind, data, message, self.locale)


def _named(entries, name):
    return next(entry for entry in entries if entry["name"] == name)


def _resolve(resolved, target, guild):
    key = str(target.id)
    if isinstance(target, Channel):
        resolved.setdefault("channels", {})[key] = target.payload() | {"permissions": "0"}
    else:
        resolved.setdefault("users", {})[key] = target.user.payload()
        resolved.setdefault("members", {})[key] = guild.member_payload(target.user)
