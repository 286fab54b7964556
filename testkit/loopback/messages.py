"""A message: what Discord accepts as one, and what a player reads in it."""

import re
import time
from dataclasses import dataclass, field
from itertools import count

from testkit.loopback.errors import INVALID_BODY, ApiError
from testkit.loopback.guilds import LONG_AGO, Channel, User, snowflake

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
BUTTON, SELECT, TEXT_INPUT, TEXT_DISPLAY = 2, 3, 4, 10
# A section, a text, a gallery, a file, a separator and a container.
_ONLY_IN_V2 = {9, TEXT_DISPLAY, 12, 13, 14, 17}
_OLD_AFTER_SECONDS = 60 * 60


def walk(components):
    for part in components:
        yield part
        yield from walk(part.get("components", ()))
        yield from walk(part[key] for key in ("accessory", "component") if key in part)


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User
    viewer: User | None = None
    """The only one to see an ephemeral message."""
    content: str = ""
    components: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    flags: int = 0
    nonce: str | None = None
    id: int = field(default_factory=snowflake)
    sent_at: float = field(default_factory=time.monotonic, repr=False)
    pinged: set = field(default_factory=set, repr=False)
    """The ids of everyone whom it has pinged, when it was sent or by an edit."""
    _all_parts: list = field(default_factory=list, repr=False)

    def write(self, body, files):
        """Take on a request's fields, or refuse them all."""
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        flags = self.flags | body.get("flags", 0)
        if "attachments" in body:
            kept = {str(entry["id"]) for entry in body["attachments"]}
            files = {n: f for n, f in self.files.items() if self._file_id(n) in kept} | files
        else:
            files = self.files | files
        parts = list(walk(components))
        if fault := _fault(content, components, parts, flags, files):
            raise ApiError(*INVALID_BODY[:2], f"{INVALID_BODY[2]}: {fault}")
        taken = {part.get("id") for part in parts}
        free = (number for number in count(1) if number not in taken)
        for part in parts:
            part["id"] = part.get("id") or next(free)
        self.content, self.components, self.flags, self.files = content, components, flags, files
        self._all_parts = parts
        # Without `allowed_mentions`, every mention pings.
        allowed = body.get("allowed_mentions") or {"parse": ["users"]}
        if "users" in allowed.get("parse", ()):
            self.pinged.update(self.mentions)
        elif users := allowed.get("users"):
            self.pinged |= {*map(int, users)} & {*self.mentions}

    def notification(self, user):
        """The text of the push notification that a user gets, if any. Components add none."""
        return self.content if user.id in self.pinged else None

    @property
    def is_old(self):
        return time.monotonic() - self.sent_at > _OLD_AFTER_SECONDS

    def payload(self):
        guild = self.channel.guild
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "guild_id": str(guild.id),
            "author": self.author.payload(),
            "member": {k: v for k, v in guild.member_payload(self.author).items() if k != "user"},
            "content": self.content,
            "components": self.components,
            "attachments": [
                {"id": self._file_id(name), "filename": name, "size": len(data)}
                | {"url": f"attachment://{name}", "proxy_url": f"attachment://{name}"}
                for name, data in self.files.items()
            ],
            "flags": self.flags,
            "nonce": self.nonce,
            "timestamp": LONG_AGO,
            "edited_timestamp": None,
            "type": 0,
            **dict.fromkeys(["tts", "pinned", "mention_everyone"], False),
            **dict.fromkeys(["mentions", "mention_roles", "embeds"], ()),
        }

    def _file_id(self, name):
        return str(self.id + sum(name.encode()))

    def _parts(self, kind):
        return [part for part in self._all_parts if part["type"] == kind]

    @property
    def text(self):
        texts = (part["content"] for part in self._parts(TEXT_DISPLAY))
        return "\n".join(filter(None, [self.content, *texts]))

    @property
    def alt_text(self):
        pictures = (item for part in self._all_parts for item in part.get("items", ()))
        return " ".join(picture.get("description") or "" for picture in pictures)

    @property
    def buttons(self):
        """Custom ids by label."""
        return {part.get("label"): part.get("custom_id") for part in self._parts(BUTTON)}

    @property
    def menus(self):
        """Values by custom id."""
        return {p["custom_id"]: [o["value"] for o in p["options"]] for p in self._parts(SELECT)}

    @property
    def options(self):
        return [option for menu in self._parts(SELECT) for option in menu["options"]]

    @property
    def mentions(self):
        return [int(user) for user in re.findall(r"<@(\d+)>", self.text)]

    @property
    def secret(self):
        """The word on a leader's panel."""
        if {"Ready", "They said it"}.isdisjoint(self.buttons):
            return None
        return re.search(r"^#+ (.*)", self.text, flags=re.MULTILINE)[1]

    @property
    def score(self):
        found = re.search(r"Blue (\d+) – (\d+) Orange", self.text)
        return found and (int(found[1]), int(found[2]))

    @property
    def is_board(self):
        return "WORD!" in (text := self.text) and "SLAM!" in text

    @property
    def cards(self):
        """The cards on a team's board."""
        return self.laid if self.is_board else []

    @property
    def laid(self):
        """The words in its large rows, which on a board or a guesser's panel are cards."""
        rows = re.findall(r"^## (?!.*SLAM!)(.*)", self.text, flags=re.MULTILINE)
        return re.findall(r"[^\W\d_]+", " ".join(rows).lower())


def _fault(content, components, parts, flags, files):
    ids = [(key, part[key]) for part in parts for key in ("id", "custom_id") if part.get(key)]
    pictures = [item["media"]["url"] for part in parts for item in part.get("items", ())]
    faults = {
        "content is too long": len(content) > 2000,
        "content beside components v2": content and flags & COMPONENTS_V2,
        "components v2 without their flag": not flags & COMPONENTS_V2
        and any(part["type"] in _ONLY_IN_V2 for part in parts),
        "too many rows": not flags & COMPONENTS_V2 and len(components) > 5,
        "too many components": len(parts) > 40,
        "too much text": sum(len(part.get("content", "")) for part in parts) > 4000,
        "too many options": any(len(part.get("options", ())) > 25 for part in parts),
        "a custom id is too long": any(len(part.get("custom_id", "")) > 100 for part in parts),
        "an id is repeated": len(set(ids)) < len(ids),
        "too many files": len(files) > 10,
        "a picture is not attached": any(
            url.removeprefix("attachment://") not in files for url in pictures
        ),
    }
    return next((name for name, found in faults.items() if found), None)
