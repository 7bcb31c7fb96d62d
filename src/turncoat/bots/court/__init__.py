"""How the bots play the Court."""
