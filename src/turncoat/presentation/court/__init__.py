"""How The High Court of Minsterpool is shown."""

from turncoat.games.court import COURT
from turncoat.presentation.court import (
    advice,
    forecast,
    habit_text,
    lesson,
    log_text,
    prompts,
    reactions,
    rules_text,
    scene,
    sketch,
    tips,
)
from turncoat.presentation.presenter import Presenter

COURT_PRESENTER = Presenter(
    game=COURT,
    rules=rules_text.rules,
    phases=scene.phases,
    scene=scene.scene,
    prompt=prompts.prompt,
    needs_secrets=prompts.needs_secrets,
    describe=prompts.describe,
    preview=forecast.preview,
    sentence=log_text.sentence,
    own_step=log_text.own_step,
    sound=log_text.sound,
    habits=habit_text.HABITS,
    cues=reactions.cues,
    tally=log_text.tally,
    effect=advice.effect,
    locate=advice.locate,
    measures=advice.measures,
    tips=tips.tips,
    sketcher=sketch.SKETCHER,
    course=lesson.COURSE,
)
