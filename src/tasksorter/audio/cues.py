"""The names the game may ask for, most needed first, which is the order they are synthesised in.

They are listed here so that a typo is caught without loading any recipe.
"""

OPENING_EFFECTS = ("press", "whoosh", "focus", "back", "logo")
EFFECTS = (
    *OPENING_EFFECTS,
    *("page", "toggle", "jump", "footstep", "refusal", "ready", "go", "bell"),
    *("deal", "grab", "release", "sort", "miss", "perfect", "golden", "banner", "deflate"),
    *("crack", "thaw", "fuse", "char", "rattle", "swap", "shield", "tick", "rush", "time-up"),
    *("flutter", "gust"),
    *("type", "tick-off", "undo", "delete", "purchase", "equip"),
    *("pick", "place", "countdown", "wrong-order", "change-order", "activation"),
    *("build", "mishap-collapse", "mishap-leak", "mishap-sparks", "mishap-splat"),
    *("mishap-stuck", "mishap-smash", "mishap-gust", "mishap-red-tape"),
    *("twang", "hammer", "whistle"),
    *("versus", "hit", "hurt", "trick", "glue", "knockout"),
    *("count", "stamp", "star", "coin", "fanfare", "fail", "mission", "badge"),
    *("dawn", "memo", "tool", "times", "total", "target", "pencil", "till", "dusk"),
    *("heart-lost", "heart-gained"),
)
TUNES = (
    *("title", "menu", "play", "rush", "battle", "crunch", "evening", "friday"),
    *("house", "school", "phone", "town", "inbox", "meetings", "projects", "quarter"),
)
