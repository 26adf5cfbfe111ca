"""What is wrong with a card, of the things that simcord lets through."""

import re

import emoji

NEWEST_EMOJI = 15
"""A version of Unicode's list that Discord and most phones have caught up with."""
_CONTENTS = {1: "components", 3: "options", 9: "components", 12: "items", 17: "components"}
"""Of a row, a menu, a section, a gallery and a container."""


def refusals(payload):
    """Why Discord would not take it."""
    for part in parts_of(payload.get("components")):
        if (contents := _CONTENTS.get(part.get("type"))) and not part.get(contents):
            yield f"an empty container: {part}"
        if "content" in part and not part["content"].strip():
            yield "an empty text"
        if part.get("emoji") and not _is_emoji(part["emoji"].get("name")):
            yield f"no real emoji: {part}"


def nameless_mentions(payload):
    """One that pings nobody may show as a raw id, so it follows a name, which is in bold."""
    pinged = {str(user) for user in (payload.get("allowed_mentions") or {}).get("users", ())}
    for text in (part.get("content", "") for part in parts_of(payload.get("components"))):
        for mention in re.finditer(r"(?<!\\)<@(\d+)>", text):
            before = text[: mention.start()].split("\n")[-2:]
            if mention[1] not in pinged and "**" not in "".join(before):
                yield f"a mention with no name: {text!r}"


def _is_emoji(text):
    known = emoji.EMOJI_DATA.get(text)
    return known and known["status"] != emoji.STATUS["component"] and known["E"] <= NEWEST_EMOJI


def parts_of(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from parts_of(each)
