"""`serve`: the app and the HTTP API."""
