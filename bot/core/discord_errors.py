"""What Discord's refusals mean for whoever was sending a message."""

import aiohttp
import discord

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

ALREADY_ANSWERED = 40060
_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE = 10003, 10008
_CLOSED_THREAD = (50083, 160005)
"""Archived, and locked."""
_NO_DMS = (50007, 50278)
"""They have closed their DMs or blocked the bot, or share no server with it."""


class Undelivered(Exception):
    """Discord did not take a reply. Whatever was committed before it stands."""


def may_be_the_pictures(error: discord.HTTPException) -> bool:
    return error.status in (400, 403, 413) and error.code not in (ALREADY_ANSWERED, *_CLOSED_THREAD)


def is_deleted(error: Exception) -> bool:
    return getattr(error, "code", None) in (_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE)


def is_closed(error: Exception) -> bool:
    return getattr(error, "code", None) in _CLOSED_THREAD


def takes_no_dms(error: Exception) -> bool:
    return getattr(error, "code", None) in _NO_DMS


def is_final(error: Exception) -> bool:
    """Trying again the same way would not help."""
    return is_closed(error) or getattr(error, "status", None) in (401, 403, 404)
