"""Those that other features also draw are in the core."""

from bot.ui.controls import Control

turn_today = Control[[int]]("today")
dismiss = Control[[int, int]]("dismiss")
open_board = Control[[int, int]]("open-board")
share_board = Control[[int, int]]("share-board")
turn_titles = Control[[int]]("titles")
wear_title = Control[[int]]("wear-title")
