"""The ways to a table: own games, the local network, and other servers."""
