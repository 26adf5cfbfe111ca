"""The controls of /privacy, and of /settings for channels and players."""

from bot.store.members import Restriction
from bot.ui.controls import Control

privacy = Control[[]]("privacy")
be_named = Control[[bool]]("be-named")
export_data = Control[[]]("export-data")
ask_erase = Control[[]]("ask-erase")
erase = Control[[int]]("erase")

choose_channels = Control[[]]("duel-channels")
allow_everywhere = Control[[]]("duels-everywhere")

players = Control[[]]("player-settings")
players_page = Control[[int]](players.name)
choose_player = Control[[]]("choose-player")
player = Control[[int]]("player-page")
ask_restrict = Control[[int, Restriction]]("ask-restrict")
restrict = Control[[int, Restriction, int]]("restrict")
lift = Control[[int, Restriction]]("lift-restriction")
