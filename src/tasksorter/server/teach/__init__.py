"""The teacher's page, at /teach. Its templates, style and script are in `resources/teach/`."""
