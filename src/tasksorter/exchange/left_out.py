"""The note that counts what an import left out."""

from collections.abc import Iterator, Mapping

from tasksorter.language import tr, tr_n


def left_out_note(counts: Mapping[str, int]) -> Iterator[str]:
    """Yields the note, unless every count is 0."""
    if things := [_counted(reason, count) for reason, count in counts.items() if count]:
        yield tr("Left out {things}.", things=", ".join(things))


def _counted(reason: str, n: int) -> str:
    """Any other reason is a column's heading from the user's file, such as "trashed"."""
    return {
        "archived": tr_n("{count} archived task", "{count} archived tasks", n),
        "cancelled": tr_n("{count} cancelled task", "{count} cancelled tasks", n),
        "deleted": tr_n("{count} deleted task", "{count} deleted tasks", n),
        "hidden": tr_n("{count} hidden task", "{count} hidden tasks", n),
        "inactive": tr_n("{count} inactive step", "{count} inactive steps", n),
        "link": tr_n("{count} cross-project link", "{count} cross-project links", n),
        "looping": tr_n(
            "{count} start-to-finish link, as it makes a loop",
            "{count} start-to-finish links, as they make a loop",
            n,
        ),
        "note": tr_n("{count} note", "{count} notes", n),
        "prose": tr_n("{count} prose line", "{count} prose lines", n),
        "recurring": tr_n("{count} recurring template", "{count} recurring templates", n),
        "summary": tr_n("{count} summary row", "{count} summary rows", n),
        "template": tr_n("{count} template", "{count} templates", n),
        "untitled": tr_n("{count} untitled row", "{count} untitled rows", n),
    }.get(reason) or tr_n("{count} {heading} task", "{count} {heading} tasks", n, heading=reason)
