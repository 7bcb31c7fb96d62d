"""How The High Court of Minsterpool is shown."""

from turncoat.desktop.court import advice, forecast, lesson, prompts, reference, scene, story
from turncoat.desktop.presenter import Presenter
from turncoat.games.court import COURT

COURT_PRESENTER = Presenter(
    game=COURT,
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
