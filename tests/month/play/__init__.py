"""What the friends do with the bot, and how they read its cards into the books."""
