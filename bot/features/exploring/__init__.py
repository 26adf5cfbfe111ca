"""Exploring in Discord: one private panel, driven by commands or by taps."""

from bot.core.feature import Feature, Help, actions_in
from bot.core.personal import own_rows
from bot.features.exploring import (
    bouts,
    character,
    commands,
    maps,
    monsters,
    moving,
    profile,
    reports,
    room,
    sharing,
    standings,
    swapping,
    things,
)
from bot.ui.controls import button

HELP = """\
Tap to play. Only you see your panel, and every move is saved.
**On exits**
-# 🔒 Locked: tap it for a hint
-# 🔑 You are carrying what opens it
-# ⛔ Guarded by a monster
-# 🚧 ✅ A gate, shut or open as things stand
-# Blue leads to a room that is new to you
**On treasures**
-# ⚔️ 🛡️ Your best of each fights for you
-# 🔦 Lights dark rooms · 🎒 Adds slots
**On the map**
-# 📍 You · ❓ Untried exit · 🔦 Unlit room
-# ⚙️ A plate that wants something heavy
**Short cuts**
-# `/go back` the way you came
-# `/travel start` to the first room
-# `/travel rope` to where you saw one"""

FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(
        bouts, character, maps, monsters, moving, profile, sharing, swapping, things
    ),
    live_messages=(bouts.playback,),
    listeners=(reports.note_ending,),
    reporters=(reports.endings, reports.first_finds),
    boards=(standings.BOARD,),
    titles=(profile.FINISHER,),
    help=Help(
        1,
        "🧭 Exploring",
        "Rooms, treasures, people and monsters",
        lambda _: HELP,
        (
            button("Profile", profile.show_profile()),
            button("Character", character.show_character()),
            button("Restart", character.ask_restart()),
        ),
    ),
    personal_data=(
        own_rows("bouts", "latest_monster_fight", "state"),
        own_rows("discoveries", "rooms_found_first", "guild_id, room, found"),
    ),
    state_tables=(bouts.BOUTS,),
    room_card=room.room_card,
)
