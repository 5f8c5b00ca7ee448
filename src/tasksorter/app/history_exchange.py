"""The file work of keeping an account's history in step with the server's."""

from collections.abc import Callable
from dataclasses import dataclass

from tasksorter.app.history import History
from tasksorter.app.worker import Worker
from tasksorter.language import message
from tasksorter.protocol.documents import model_document
from tasksorter.protocol.history import PAGE_ROWS, Cursor, HistoryAnswer, HistoryOffer, HistoryRow
from tasksorter.storage.document_file import DocumentFile
from tasksorter.storage.folder import DataFolder
from tasksorter.storage.line_file import START, Bookmark
from tasksorter.validation import Count, Schema


class _Mark(Schema):
    """How far the exchange has got. Losing it costs only time, as rows are known by their ids."""

    reset_at: Count = 0
    sent_to: Bookmark = START  # the server has had every row before this
    after: Cursor | None = None  # the file has had the server's rows up to this one...
    fetched_to: Bookmark = START  # ...before this place


_MARK = model_document(message("history sync"), _Mark)


@dataclass(frozen=True)
class Outgoing:
    offer: HistoryOffer
    mark: _Mark  # as it was when the offer was made
    sent_to: Bookmark  # once the offer is taken
    more: bool  # the file goes on after that


class HistoryExchange:
    """Owns an account's `history`, and `history-sync.json`. Only the worker calls its methods."""

    def __init__(self, folder: DataFolder, worker: Worker, unix_ms: Callable[[], int]) -> None:
        self._marks = DocumentFile(folder.history_mark, _MARK, worker.notify)
        self._unix_ms = unix_ms
        self.history = History(folder, worker, self._note_reset)
        self._file = self.history.file

    def outgoing(self) -> Outgoing:
        """The next page of rows that the server has not had."""
        self.history.save()
        mark = self._mark()
        rows: list[HistoryRow] = []
        sent_to, read, more = mark.sent_to, 0, False
        for batch, end in self._file.batches(sent_to):
            read += len(batch)
            if more := read > PAGE_ROWS:
                break
            rows, sent_to = rows + [row for row in batch if not row.fetched], end
        offer = HistoryOffer(reset_at=mark.reset_at, after=mark.after, rows=tuple(rows))
        return Outgoing(offer, mark, sent_to, more)

    def accept(self, sent: Outgoing, answer: HistoryAnswer) -> bool:
        """Stores the answer to an offer. Returns True if there may be more to exchange."""
        self.history.save()
        with self._file.lines.locked():
            if self._mark() != sent.mark:  # a Reset, or another program, came in between
                return True
            if answer.start_over:
                if answer.reset_at > sent.mark.reset_at:
                    unsent = self._file.rows(sent.mark.sent_to)
                    self._file.keep_only([row for row in unsent if not row.fetched])
                mark = _Mark(reset_at=answer.reset_at)
            else:
                if rows := self._file.lacking(answer.rows):
                    self._file.append(row.model_copy(update={"fetched": True}) for row in rows)
                mark = _Mark(
                    reset_at=answer.reset_at,
                    sent_to=sent.sent_to,
                    after=answer.after,
                    fetched_to=self._file.lines.end(),
                )
            if mark != sent.mark:
                self._marks.update(lambda _: mark)
        self.history.save()
        return answer.start_over or answer.more or sent.more

    def withdraw_reset(self) -> None:
        """For a Reset that the server has not been told of. Its rows are fetched again."""
        self.history.save()
        self._marks.update(lambda _: _Mark())

    def _mark(self) -> _Mark:
        """If the file has been lost or edited, everything is exchanged again."""
        mark, lines = self._marks.load(), self._file.lines
        fits = lines.has(mark.sent_to) and lines.has(mark.fetched_to)
        return mark if fits else _Mark(reset_at=mark.reset_at)

    def _note_reset(self) -> None:
        self._marks.update(lambda old: _Mark(reset_at=max(old.reset_at + 1, self._unix_ms())))
