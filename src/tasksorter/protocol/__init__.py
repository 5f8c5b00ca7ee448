"""The formats that outlive a release: saves, settings and replays."""
