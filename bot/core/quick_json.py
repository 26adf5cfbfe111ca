"""Has discord.py read and write its JSON with msgspec, which takes a third of the time."""

import json

import discord
import msgspec

_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)  # A translated name is a subclass of str.


def use_in_discord_py() -> None:
    """These are the two names that it would bind to orjson, if that were installed."""
    discord.utils._from_json = from_json
    discord.utils._to_json = to_json  # type: ignore[assignment]


def from_json(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except ValueError:  # It refuses half of a surrogate pair, which a player can send.
        return json.loads(text)


def to_json(value: object) -> str:
    try:
        return _ENCODER.encode(value).decode()
    except ValueError:  # Likewise.
        return json.dumps(value)
