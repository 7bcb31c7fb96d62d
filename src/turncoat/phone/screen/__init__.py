"""What one phone is shown, and what its taps mean. It knows neither sockets nor Qt."""

from turncoat.phone.screen.files import page_files
from turncoat.phone.screen.screen import Screen

__all__ = ["Screen", "page_files"]
