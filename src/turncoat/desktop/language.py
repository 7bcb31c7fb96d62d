"""Words in the reader's language. `tools/translate.py` collects them for Qt Linguist."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from turncoat.assets import asset
from turncoat.problems import Fact, Problem
from turncoat.protocol.reasons import Notice

CONTEXT = "Turncoat"
SOURCE_LANGUAGE = "en"


def tr(text: str, /, **facts: object) -> str:
    """Translate a literal sentence, and fill in the facts that it names in braces."""
    return _translated(text).format(**facts)


@cache
def _translated(text: str) -> str:
    return QCoreApplication.translate(CONTEXT, text)


def listed(items: Iterable[object]) -> str:
    """“Fox, Heron and Otter”."""
    *others, last = [str(item) for item in items] or [""]
    return tr("{first} and {last}", first=", ".join(others), last=last) if others else last


def word(problem: Problem) -> str:
    facts = dict(problem.facts)
    if "cause" in facts and isinstance(problem.__cause__, Problem):
        facts["cause"] = word(problem.__cause__)
    return tr(problem.reason.value, **facts)


def word_notice(code: str, facts: Mapping[str, Fact], english: str) -> str:
    """A newer server may use a code or facts that only its English tells."""
    notice = next((notice for notice in Notice if notice.code == code), None)
    try:
        return tr(notice.value, **facts) if notice else english
    except KeyError:
        return english


def languages() -> list[str]:
    """The codes of the languages that are installed."""
    files = asset("resources", "translations").glob("*.qm")
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in files)]


class Translator:
    def __init__(self) -> None:
        qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        # Qt has words of its own, in its file dialog.
        stems = [
            asset("resources", "translations", "{}"),
            qt / "qtbase_{}",
            qt / "qtdeclarative_{}",
        ]
        self._catalogs = {stem: QTranslator() for stem in stems}

    def speak(self, language: str | None) -> None:
        """Change to a language, or for `None` to the system's favourite among those installed."""
        wanted = [language] if language else QLocale.system().uiLanguages()
        codes, installed = (tag.split("-")[0] for tag in wanted), languages()
        code = next((code for code in codes if code in installed), SOURCE_LANGUAGE)
        QLocale.setDefault(QLocale(code))
        for stem, catalog in self._catalogs.items():
            QCoreApplication.removeTranslator(catalog)
            if code != SOURCE_LANGUAGE and catalog.load(stem.name.format(code), str(stem.parent)):
                QCoreApplication.installTranslator(catalog)
        _translated.cache_clear()
