"""What is behind `fuzz.py`."""
