"""How Traitor is shown."""

from turncoat.games.traitor import TRAITOR
from turncoat.games.traitor.events import Chosen
from turncoat.presentation.presenter import Presenter
from turncoat.presentation.traitor import (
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

TRAITOR_PRESENTER = Presenter(
    game=TRAITOR,
    rules=rules_text.rules,
    phases=scene.phases,
    scene=scene.scene,
    prompt=prompts.prompt,
    needs_secrets=prompts.needs_secrets,
    describe=prompts.describe,
    preview=forecast.preview,
    sentence=log_text.sentence,
    own_step=log_text.own_step,
    summary=log_text.summary,
    summed_up=(Chosen,),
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
