"""The desk comes alive in stages as a streak grows. All of it lies under the card."""
