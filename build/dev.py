"""Play, test, check, bake, package or serve Task Sorter from a clone. It needs only Python."""

import sys

# This file keeps to syntax that every Python can read, so that any of them can refuse politely.
if not (3, 11) <= sys.version_info[:2] <= (3, 13):
    sys.exit(
        "dev.py: Task Sorter needs Python 3.11, 3.12 or 3.13, and this is "
        + sys.version.split()[0]
        + "; run this script with one of those"
    )

if __name__ == "__main__":
    from tooling.commands import main

    sys.exit(main(sys.argv[1:]))
