"""Two board games of intrigue, against bots or friends."""

__version__ = "0.2.0"
