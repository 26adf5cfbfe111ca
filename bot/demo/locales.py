"""simcord gives every user American English. This gives each their own."""

from collections.abc import Callable, Mapping
from typing import Any

import simcord


def send_locales(env: simcord.Env, locales: Mapping[int, str]) -> None:
    """By user. It follows any later change to them."""
    emit: Callable[..., None] = env.backend.emit

    def with_locale(event: str, payload: dict[str, Any], *more: object, **named: object) -> None:
        if event == "INTERACTION_CREATE":
            user = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = locales.get(user, payload["locale"])
        emit(event, payload, *more, **named)

    setattr(env.backend, "emit", with_locale)  # noqa: B010
