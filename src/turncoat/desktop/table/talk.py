"""TalkHistory has moved to the presentation layer."""

from turncoat.presentation.talk import TalkHistory

__all__ = ["TalkHistory"]
