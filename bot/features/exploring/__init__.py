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
-# ✨ Has a knack, for fighting blow by blow
**Blow by blow**
-# 👁️ Read the tell, and pick what beats it
-# 🛡️ beats a rush · 🔥 beats aim · 🎯 beats cover
-# No tell? It is keeping to its habit
-# 🔎 Hints at a weakness, or a way past
**When stuck**
-# Examine what a room mentions
-# Offer people things: nothing needed is lost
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
        own_rows("discoveries", "rooms_found_first", "guild_id, room, found"),
    ),
    state_tables=(bouts.BOUTS,),
    room_card=room.room_card,
)
