"""Which controls the bar shows, by the kind of place and by what the hero is doing."""

from game.components.story.attention import Fight, OpenBag
from game.content.story.place import Kind
from game.content.story_controls import Button, story_controls
from game.content.texts import Texts
from game.modes.adventure import Adventure
from game.ui.controls_bar import ARROWS, Hint

# Each entry names a text in `story.key_...`.
BARS: dict[Kind, str] = {
    "map": "move enter risk_map quest_log album inventory",
    "cave": "move jump examine detect inventory",
    "village": "move talk detect photo inventory quest_log",
    "hills": "move jump talk detect inventory",
    "city": "move talk detect selfie inventory quest_log",
    "sea": "swim rise examine detect photo inventory",
    "hall": "move talk photo inventory quest_log",
    "museum": "move examine photo selfie album",
    "lab": "move use inventory quest_log",
    "wilds": "move jump examine detect photo inventory",
}
BUTTONS: dict[str, tuple[Button, ...]] = {
    **dict.fromkeys(("move", "swim", "choose"), ARROWS),
    **dict.fromkeys(("enter", "examine", "talk", "use", "go_on", "accept"), ("act",)),
    **dict.fromkeys(("jump", "rise"), ("jump",)),
    **{
        name: (name,) for name in ("risk_map", "quest_log", "album", "inventory", "detect", "photo", "selfie")
    },
    "back": ("guard",),
    "menu": ("leave",),
}


def hints_for(story: Adventure, texts: Texts) -> list[Hint]:
    if fight := story.world.find(story.hero, Fight):
        names = (
            "go_on menu"
            if fight.report
            else "choose accept back"
            if fight.choosing_item
            else "choose accept menu"
        )
    elif story.world.find(story.hero, OpenBag):
        names = "choose use back"
    else:
        names = f"{BARS[story.place.kind]} menu"
    return [
        Hint(BUTTONS[name], texts(f"story.key_{name}"))
        for name in names.split()
        if (name != "detect" or "magnoboot" in story.progress.companions)
        and (not texts.for_pad or BUTTONS[name][0] in story_controls().pad)
    ]
