"""Everything that talks to the outside: the command line, Discord and the database."""
