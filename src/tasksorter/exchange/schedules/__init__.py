"""Project schedules, read into Relay jobs."""
