"""The bot's features: whatever is in bot/features, after the shared parts."""

from bot import arena, core, features
from bot.core.feature import declared_in, installed, modules_in
from bot.core.registry import Features

_IN_ORDER = sorted(modules_in(features), key=lambda each: each.FEATURE.order)

FEATURES = Features(
    *declared_in(core),
    *declared_in(arena),
    *(declaration for each in _IN_ORDER for declaration in installed(each)),
)
