"""The reports as CSV files, in which a spreadsheet takes every name and card as text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from tasksorter.content.traps import TRAP_NAMES
from tasksorter.language import message, tr, tr_content
from tasksorter.protocol.classroom import Mark, WorkKind, WorkLabel
from tasksorter.rules.my_list import TRAY_NAMES
from tasksorter.server.classes.marking import Answer
from tasksorter.server.classes.reports import Overview, Report
from tasksorter.server.teach.wording import answer_text, day_of, part_sorted, work_title

Line = Sequence[object]

# Where a formula could begin. In some countries Excel also starts a cell at each semicolon.
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])')
_VALUE = re.compile(r"(?i)[\d\W]*\d[\d\W]*|\d+e\d+|true|false")  # such as 007 or 1/2


def to_csv(lines: Iterable[Line]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in line] for line in lines
    )
    return text.getvalue().encode("utf-8-sig")


def marks(report: Report) -> Iterator[Line]:
    """A line for each pupil."""
    yield (
        *(tr("Rank"), tr("Pupil")),
        *(tr("First try: right"), tr("First try: out of"), tr("First try: percent")),
        *(tr("Best try: right"), tr("Best try: out of"), tr("Best try: percent")),
        *(tr("Tries"), tr("Finished on"), tr("Late"), tr("Note")),
    )
    for row in report.rows:
        result = row.result
        yield (
            *(row.rank, row.pupil.name, *_figures(result.first), *_figures(result.best)),
            *(result.tries, result.done_at and day_of(result.done_at), int(result.late)),
            part_sorted(result, report.live_cards),
        )


def answers(report: Report) -> Iterator[Line]:
    """A line for each card that each pupil has answered."""
    yield (
        *(tr("Pupil"), tr("Card"), tr("Right tray"), tr("Trap")),
        *(tr("First try"), tr("First try: right"), tr("Best try"), tr("Best try: right")),
    )
    for row in report.rows:
        for item in report.items:
            first = row.result.first_answers.get(item.id)
            best = row.result.best_answers.get(item.id)
            if first or best:
                yield (
                    *(row.pupil.name, tr_content(item.text)),
                    item.box and tr(TRAY_NAMES[item.box]),
                    item.trap and tr(TRAP_NAMES[item.trap]),
                    *(answer_text(item, first), _point(first)),
                    *(answer_text(item, best), _point(best)),
                )


def progress(overview: Overview) -> Iterator[Line]:
    """A line for each pupil, with their percentages at each piece of work, the oldest first."""
    work = overview.work[::-1]
    live = [each for each in work if each.kind is WorkKind.LIVE]
    tries = message("{title} ({day}): first try"), message("{title} ({day}): best try")
    yield (
        tr("Pupil"),
        *(_heading(words, each) for each in work for words in tries),
        *(_heading(message("{title} ({day}): note"), each) for each in live),
    )
    for pupil in overview.pupils:
        results = {each.id: overview.results[each.id, pupil.id] for each in work}
        yield (
            pupil.name,
            *(mark and mark.percent for r in results.values() for mark in (r.first, r.best)),
            *(part_sorted(results[each.id], overview.live_cards[each.id]) for each in live),
        )


def _heading(words: str, work: WorkLabel) -> str:
    return tr(words, title=work_title(work), day=day_of(work.set_at))


def _figures(mark: Mark | None) -> Line:
    return (mark.right, mark.out_of, mark.percent) if mark else (None, None, None)


def _point(answer: Answer | None) -> int | None:
    return int(answer.right) if answer else None


def _as_text(cell: str) -> str:
    guarded = _FORMULA.sub("'", cell)
    return f"'{guarded}" if _VALUE.fullmatch(cell) and not guarded.startswith("'") else guarded
