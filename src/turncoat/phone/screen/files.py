"""The files that the page is made of."""

from importlib.util import find_spec
from pathlib import Path

from turncoat.assets import asset


def page_files() -> dict[str, Path]:
    """By the name under which the page asks for each."""
    page, resources = asset("ui", "phone"), asset("resources")
    files = {_name(file, page): file for file in page.rglob("*.*")}
    files |= {_name(file, resources): file for file in (resources / "art").rglob("*.svg")}
    files["sounds/turn.wav"] = resources / "sounds" / "turn.wav"
    # Only the headings' font. With the text's too, a first visit would load twice as much.
    fonts = find_spec("font_source_serif_pro")
    assert fonts
    assert fonts.origin
    files["fonts/serif.ttf"] = Path(fonts.origin).parent / "files" / "SourceSerifPro-Semibold.ttf"
    return files


def _name(file: Path, folder: Path) -> str:
    return file.relative_to(folder).as_posix()
