"""What the page sends. Most of these it has been given, on a button, and only sends back."""

import msgspec


class Action(
    msgspec.Struct,
    frozen=True,
    tag_field="type",
    tag=lambda name: name.removesuffix("Action").lower(),
):
    pass


class JoinAction(Action, frozen=True):
    name: str
    sit: bool


class TapAction(Action, frozen=True):
    """Picks a piece up, or puts it back."""

    decision: str
    piece: str


class OptionAction(Action, frozen=True):
    """Picks one of the steps that the same pieces stand for, by its place in the legal ones."""

    decision: str
    step: int


class TakeAction(Action, frozen=True):
    """Takes a step, or without one confirms a result."""

    decision: str
    step: int | None


class PressAction(Action, frozen=True):
    """One of the room's buttons."""

    button: str


class DismissAction(Action, frozen=True):
    """The guest has read what was played for them."""


class SayAction(Action, frozen=True):
    text: str


class RenameAction(Action, frozen=True):
    name: str


AnyAction = (
    JoinAction | TapAction | OptionAction | TakeAction | PressAction | DismissAction
    | SayAction | RenameAction
)  # fmt: skip

read_action = msgspec.json.Decoder(AnyAction).decode
