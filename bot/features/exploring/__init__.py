"""Exploring in Discord: one private panel, driven by commands or by taps."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.personal import own_rows
from bot.features.exploring import (
    bestiary,
    bouts,
    character,
    commands,
    darkness,
    exchanges,
    honours,
    journal,
    maps,
    monsters,
    moving,
    profile,
    reports,
    riddles,
    room,
    sharing,
    standings,
    swapping,
    things,
    traces,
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

FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(
        *(bestiary, bouts, character, darkness, exchanges, journal, maps, monsters, moving),
        *(profile, riddles, sharing, swapping, things),
    ),
    live_messages=(bouts.playback,),
    listeners=(reports.note_ending, honours.award_titles),
    reporters=(reports.endings, reports.first_finds),
    boards=(standings.BOARD,),
    waiting=journal.waiting,
    titles=honours.TITLES,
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
    personal_data=(
        own_rows("bouts", "latest_monster_fight", "state"),
        traces.FIRST_FINDS,
    ),
    state_tables=(bouts.BOUTS,),
    room_card=room.room_card,
)
