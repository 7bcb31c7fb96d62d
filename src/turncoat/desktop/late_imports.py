"""The modules that the home screen does without: the server, and the search for nearby games."""

import asyncio
import gc
from importlib import import_module

LATE_MODULES = (
    "turncoat.server.server",
    "turncoat.server.admin",
    "turncoat.client.discovery.announce",
)

_loaded = False


async def load_late_modules() -> None:
    """Imports them on a thread, so that the window goes on answering."""
    global _loaded
    if not _loaded:
        for module in LATE_MODULES:
            await asyncio.to_thread(import_module, module)
        gc.freeze()  # Or each full collection would go through them, and stall the window.
        _loaded = True
