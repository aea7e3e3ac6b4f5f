"""What a request asks, and where it was sent."""

from django.http import HttpRequest

# WeChat appends one of these, and `from` is also a parameter of ours.
_ADDED = {("from", chat) for chat in ("singlemessage", "groupmessage", "timeline")}


def sent_in(request: HttpRequest) -> dict[str, str]:
    """The query, without what an app adds to a link. Of a repeated parameter, the last counts."""
    return {
        name: text
        for name, texts in request.GET.lists()
        for text in texts
        if (name, text) not in _ADDED
    }


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"
