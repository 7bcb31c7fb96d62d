"""Lobby, tables, seats, chat and storage: the only holder of secrets. See `server.Server`."""
