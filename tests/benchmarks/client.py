from http.client import HTTPConnection


class Client:
    """One kept-alive connection, which asks for gzip as a browser does."""

    def __init__(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=30)

    def get(self, path):
        self.connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        response = self.connection.getresponse()
        response.read()
        return response.status
