"""The app's icon, drawn by Qt from its SVG into each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from turncoat.assets import asset

SOURCE = asset("resources", "art", "icon.svg")

_ICO_SIZES = 16, 24, 32, 48, 64, 256
_ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico(folder: Path) -> Path:
    """Qt's own writers put only one size in a file."""
    images = [png(size) for size in _ICO_SIZES]
    head, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in zip(_ICO_SIZES, images, strict=True):
        head += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    (folder / "turncoat.ico").write_bytes(head + b"".join(images))
    return folder / "turncoat.ico"


def icns(folder: Path) -> Path:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    images = b"".join(chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items())
    (folder / "turncoat.icns").write_bytes(chunk(b"icns", images))
    return folder / "turncoat.icns"
