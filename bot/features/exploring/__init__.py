"""Exploring in Discord: one private panel, driven by commands or by taps."""

from bot.core.feature import Feature, Help
from bot.core.personal import own_rows
from bot.features.exploring import (
    bestiary,
    character,
    journal,
    profile,
)
from bot.ui.controls import button

HELP = """\
Only you see it, and it is all saved.
-# 🔒 Locked: tap it · 🔑 You can open it
-# ⛔ Guarded · 🚧 ✅ Gate, shut or open
-# ⚔️ 🛡️ Your best of each fights for you
-# 🔦 Light · 🎒 More slots · ✨ A knack
-# 👁️ A tell: pick the stance that beats it
-# 🔎 Hints at a weakness, or a way past
-# 📍 You · ❓ Untried exit · ⚙️ A plate
-# Try `/go back` and `/travel start`,
-# or `/travel rope` to where one lies"""

PERSONAL_DATA = (own_rows("bouts", "latest_monster_fight", "state"),)

FEATURE = Feature(
    order=10,
    waiting=journal.waiting,
    help=Help(
        1,
        "🧭 Exploring",
        "Rooms, treasures, people and monsters",
        lambda _: HELP,
        (
            button("Profile", profile.show_profile()),
            button("Bestiary", bestiary.show_bestiary(0)),
            button("Character", character.show_character()),
            button("Restart", character.ask_restart()),
        ),
    ),
)
