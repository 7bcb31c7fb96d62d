"""Connects to a server and stays connected, mirrors a table, and finds games on the network."""
