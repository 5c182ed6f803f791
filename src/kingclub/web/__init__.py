"""The web server: routes, sockets, templates and static files."""
