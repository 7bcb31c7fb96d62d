"""An invitation's link as a QR code."""

import re

from turncoat.presentation.data import Data

_QUIET_MODULES = 4
"""The light margin that a reader needs."""


class QrCode(Data, frozen=True):
    size: int
    """The side of its square, in modules."""
    path: str
    """The dark modules, as an SVG path."""


def qr_code(link: str) -> QrCode:
    import segno  # Slow to import, and the app's start needs only `QrCode`.

    modules = segno.make_qr(link, error="m").matrix_iter(border=_QUIET_MODULES)
    rows = ["".join(map(str, row)) for row in modules]
    runs = (
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return QrCode(len(rows), "".join(runs))
