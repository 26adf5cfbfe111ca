"""Each keeps a record of what the bot acknowledged, and holds the database to it."""
