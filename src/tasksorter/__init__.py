"""Task Sorter: a desktop game that teaches what to do first."""

__version__ = "0.2.0"
