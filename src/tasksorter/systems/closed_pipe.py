"""On Windows, writing to a pipe whose reader has gone raises EINVAL, not BrokenPipeError."""

import errno
import sys


def is_closed_pipe(error: OSError) -> bool:
    """Only for an error from writing to a stream, since EINVAL means much else elsewhere."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
