"""What is behind `dev.py`. It runs before anything is installed, so: standard library only."""
