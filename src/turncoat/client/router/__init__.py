"""Asks the local network's router, by UPnP, to forward a port from the internet."""
