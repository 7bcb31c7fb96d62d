"""Playback has moved to the presentation layer."""

from turncoat.presentation.playback import Playback

__all__ = ["Playback"]
