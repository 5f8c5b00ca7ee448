"""Builds the downloads. `package` directs; `contents`, `branding` and `licences` feed the spec."""
