"""The HTTP routes. They read a request, call one service and return its answer."""
