"""The gateway for browsers: it serves the page, and is one ordinary client for each phone."""
