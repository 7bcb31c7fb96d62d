"""How the bots play Traitor."""
