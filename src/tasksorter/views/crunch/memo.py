"""The morning's memo, which lies on the table until the day is started."""

from tasksorter.language import message, tr, tr_content, tr_n
from tasksorter.rules.bosses import Trick
from tasksorter.rules.crunch.content import WEEK, Stat
from tasksorter.rules.crunch.game import Crunch
from tasksorter.ui import palette
from tasksorter.ui.layout import Part, column, decorated, on_paper, picture, row, text
from tasksorter.ui.look import Look
from tasksorter.ui.props.boss_figure import boss_sprite
from tasksorter.ui.view import View
from tasksorter.views.crunch.parts import day_heading, pin, standing_hero, tilted
from tasksorter.views.crunch.wording import day_name, memo_shown

# A first run's lesson for each of its first days: a picture, a heading and the words.
_LESSONS = (
    (
        "trays/drop-mini",
        message("New note: Goals"),
        message("A task for one of your Goals is Do Now. Drop all the rest, however loud."),
    ),
    (
        "trays/later-mini",
        message("New note: Today"),
        message(
            "A task that matters but is due another day is Do Later. It goes on your calendar."
        ),
    ),
    (
        "trays/give-mini",
        message("New note: Crew"),
        message(
            "A task that matters and is due today goes to a teammate who does that work, "
            "unless they are full."
        ),
    ),
)
_SCORING = message(
    "A card scores points × mult. Quick sorts add points, and a streak adds mult. "
    "Go past the target for bonuses."
)
_THREATS = {
    Trick.GLUE: message("Covers your notes, and in the end all of them. Learn them first."),
    Trick.SWAP: message("Keeps changing who does what. Watch the Crew note."),
    Trick.FLOOD: message("Floods today's calendar with burning cards."),
    Trick.FUSE: message("Makes next week's days due today too, so few cards are Do Later."),
}


def morning_memo(view: View, game: Crunch, start: Part) -> Part:
    look, desk = view.look, game.desk
    load = tr_n(
        "{count} card to sort. Score {target} by dusk, or lose a heart.",
        "{count} cards to sort. Score {target} by dusk, or lose a heart.",
        game.cards_left,
        target=desk.day.target,
    )
    if desk.day.has_boss:
        load = tr(
            "Score {target} by dusk to beat the boss, or lose {hearts} hearts.",
            target=desk.day.target,
            hearts=desk.stats[Stat.BOSS_HEARTS],
        )
    if desk.is_last_day:
        load = tr(
            "Score {target} by dusk to beat the boss, or lose the run.", target=desk.day.target
        )
    scene = "crunch/friday" if desk.day.has_boss else "crunch/morning"
    notes = [_note(look, *each) for each in enumerate(_news(game))]
    return column(
        day_heading(look, scene, day_name(game.day), load, 230),
        *notes,
        row(standing_hero(view, 250), start, gap=50),
        gap=22,
    )


def _note(look: Look, index: int, news: tuple[str, str, str]) -> Part:
    drawing, title, words = news
    both = column(
        text(title, look.heading(38, palette.DARK_RED), lines=2).sized(height=52),
        text(words, look.hand(36)).sized(height=0).growing(),
        gap=0,
    )
    face = row(picture(drawing, 130, 150, largest=1.8), both)
    tint = (palette.PAPER, palette.NOTE_PINK)[index]
    return tilted(decorated(on_paper(face, "note", tint, 34, 20), pin), index).sized(height=216)


def _news(game: Crunch) -> list[tuple[str, str, str]]:
    """One or two items, each a drawing, a title and the words."""
    news: list[tuple[str, str, str]] = []
    if game.guided and game.day < len(_LESSONS):
        name, title, words = _LESSONS[game.day]
        news.append((name, tr(title), tr(words)))
        if game.day == 0:
            news.append(("icons/star", tr("Scoring"), tr(_SCORING)))
    elif finished := game.day % WEEK == 0 and game.desk.notes.finished:
        names = " · ".join(tr_content(goal.name) for goal in finished)
        words = tr(
            "{goals}. Any tasks left for them are Drop now. Read your new Goals and Crew.",
            goals=names,
        )
        news.append((f"goals/{finished[0].id}", tr("Done!"), words))
    elif game.day == 0:
        words = tr("Read your Goals and your Crew. They decide where each task goes.")
        news.append(("icons/target", tr("A new week"), words))
    else:
        boss, name = game.boss, tr_content(game.boss.name)
        title = name if game.desk.day.has_boss else tr("On Friday: {boss}", boss=name)
        news.append((boss_sprite(boss), title, tr(_THREATS[boss.trick])))
    if offer := game.memo:
        news.append(memo_shown(offer))
    return news
