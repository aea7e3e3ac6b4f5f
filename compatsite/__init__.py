"""The Django project: settings, root URLs, WSGI and the console script."""
