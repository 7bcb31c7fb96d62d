"""How Traitor is shown."""

from turncoat.desktop.presenter import Presenter
from turncoat.desktop.traitor import advice, forecast, lesson, prompts, reference, scene, story
from turncoat.games.traitor import TRAITOR

TRAITOR_PRESENTER = Presenter(
    game=TRAITOR,
    about=reference.about,
    rules=reference.rules,
    phases=scene.phases,
    scene=scene.scene,
    prompt=prompts.prompt,
    describe=prompts.describe,
    preview=forecast.preview,
    sentence=story.sentence,
    sound=story.sound,
    tally=story.tally,
    effect=advice.effect,
    locate=advice.locate,
    course=lesson.COURSE,
)
