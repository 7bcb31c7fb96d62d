"""Fits the weights in resources/bots/ by self-play: `python -m tools.fit_bots GAME`."""
