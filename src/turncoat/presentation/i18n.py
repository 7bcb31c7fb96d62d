"""A reader's language as a value. `tools/translate.py` collects and compiles the sentences."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache

from turncoat.assets import asset
from turncoat.presentation.bidi import isolate
from turncoat.problems import Fact, Problem
from turncoat.protocol.reasons import Notice
from turncoat.protocol.text import plain_line

SOURCE_LANGUAGE = "en"


@dataclass(frozen=True)
class Language:
    """Call it to translate. It is named `tr` wherever it is used, which the extraction needs."""

    code: str
    catalog: Mapping[str, str] = field(compare=False, repr=False)
    """The translations, by their English."""

    def __call__(self, text: str, /, **facts: object) -> str:
        """Translate a literal sentence, and fill in the facts that it names in braces."""
        text = self.catalog.get(text, text)
        for name, fact in facts.items():
            if isinstance(fact, str):
                facts[name] = isolate(fact)
                if fact.endswith("."):  # Such as “Ada Jr.”, whose full stop ends the sentence too.
                    text = text.replace(f"{{{name}}}.", f"{{{name}}}")
        return text.format_map(facts)

    def listed(self, items: Iterable[object]) -> str:
        """“Fox, Heron and Otter”."""
        *others, last = [isolate(str(item)) for item in items] or [""]
        both = translatable("{first} and {last}")
        return self(both, first=", ".join(others), last=last) if others else last

    def decimal(self, number: float) -> str:
        """With one digit after the language's decimal mark."""
        whole, tenths = f"{number:.1f}".split(".")
        return self(translatable("{whole}.{tenths}"), whole=whole, tenths=tenths)

    def duration(self, seconds: float) -> str:
        """Seconds below three minutes. Beyond that the two largest units, rounded down."""
        tr = self
        if seconds < 180:
            return tr("{count} s", count=int(seconds))
        hours, minutes = divmod(int(seconds) // 60, 60)
        days, hours = divmod(hours, 24)
        parts = [
            (days, tr("1 day") if days == 1 else tr("{count} days", count=days)),
            (hours, tr("{count} h", count=hours)),
            (0 if days else minutes, tr("{count} min", count=minutes)),
        ]
        return " ".join(text for count, text in parts if count)

    def problem(self, problem: Problem) -> str:
        facts = dict(problem.facts)
        if "cause" in facts and isinstance(problem.__cause__, Problem):
            facts["cause"] = self.problem(problem.__cause__)
        return self(problem.reason.value, **facts)

    def notice(self, code: str, facts: Mapping[str, Fact], english: str) -> str:
        """A newer server may use a code or facts that only its English tells."""
        notice = next((notice for notice in Notice if notice.code == code), None)
        plain = {name: plain_line(f) if isinstance(f, str) else f for name, f in facts.items()}
        try:
            if notice is Notice.TIMER_SET and isinstance(seconds := plain["seconds"], int):
                sentence = translatable("{name} sets the turn timer to {time}.")
                return self(sentence, name=plain["name"], time=self.duration(seconds))
            return self(notice.value, **plain) if notice else plain_line(english)
        except KeyError:
            return plain_line(english)


ENGLISH = Language(SOURCE_LANGUAGE, {})


def translatable(text: str) -> str:
    """Mark a literal for the translators that is given to a `Language` only later."""
    return text


def languages() -> list[str]:
    """The codes of the languages that are installed."""
    files = asset("resources", "translations").glob("*.json")
    return [SOURCE_LANGUAGE, *sorted(file.stem for file in files)]


def choose_language(tags: Iterable[str]) -> Language:
    """The first installed one among tags such as `de-AT`, or else English."""
    codes, installed = (tag.split("-")[0].lower() for tag in tags), languages()
    code = next((code for code in codes if code in installed), SOURCE_LANGUAGE)
    return ENGLISH if code == SOURCE_LANGUAGE else _load(code)


@cache
def _load(code: str) -> Language:
    file = asset("resources", "translations", f"{code}.json")
    return Language(code, json.loads(file.read_bytes()))
