"""The scripted tour of every screen, which `selftest` plays."""
