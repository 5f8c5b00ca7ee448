"""The Account tab of Settings, and the sheets that it opens."""
