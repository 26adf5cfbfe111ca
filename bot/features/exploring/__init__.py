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
    room,
    sharing,
    swapping,
    things,
)
from bot.ui.controls import button

HELP = "Only you see your panel, and every move is saved. You can play it all by tapping."

FEATURE = Feature(
    commands=commands.COMMANDS,
    actions=actions_in(
        bouts, character, maps, monsters, moving, profile, sharing, swapping, things
    ),
    live_messages=(bouts.playback,),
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
        own_rows("discoveries", "rooms_found_first", "guild_id, room"),
    ),
    state_tables=(bouts.BOUTS,),
    room_card=room.room_card,
)
