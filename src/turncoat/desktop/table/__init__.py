"""The table screen, for any game: what it shows, and the live game behind it."""
