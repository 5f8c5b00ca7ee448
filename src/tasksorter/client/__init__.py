"""The network client. Only `wire` imports its libraries, at the first call to a server."""
