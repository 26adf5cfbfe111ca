"""What Discord's refusals mean for whoever was sending a message."""

import aiohttp
import discord

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

ALREADY_ANSWERED = 40060
_UNKNOWN_MESSAGE = 10008
_CLOSED_THREAD = (50083, 160005)
"""Archived, and locked."""


class Undelivered(Exception):
    """Discord did not take a reply. Whatever was committed before it stands."""


def may_be_the_pictures(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 413) and error.code not in (ALREADY_ANSWERED, *_CLOSED_THREAD)


def is_out_of_reach(error: Exception) -> bool:
    """No other way of editing the message would do better."""
    return getattr(error, "code", None) in (_UNKNOWN_MESSAGE, *_CLOSED_THREAD)


def is_final(error: Exception) -> bool:
    """Trying again the same way would not help."""
    return is_out_of_reach(error) or getattr(error, "status", None) in (401, 403, 404)
