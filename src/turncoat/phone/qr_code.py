"""An invitation's link as a QR code."""

import segno


def qr_rows(link: str) -> list[str]:
    """The modules from the top, "1" for dark, without the margin that a reader needs."""
    code = segno.make_qr(link, error="m")
    return ["".join(map(str, row)) for row in code.matrix]
