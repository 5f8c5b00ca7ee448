"""The formats that outlive a release: stored files, JSON reports and the server's API."""
