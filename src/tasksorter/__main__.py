import sys

from tasksorter.cli import main

sys.exit(main())
