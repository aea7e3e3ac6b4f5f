"""The Content-Security-Policy. No page loads anything from another host."""

_DIRECTIVES = {
    **dict.fromkeys(("default-src", "base-uri", "frame-ancestors"), "'none'"),
    **dict.fromkeys(("form-action", "script-src", "style-src", "img-src", "connect-src"), "'self'"),
}


def content_policy(**changed: str) -> str:
    """A keyword names a directive: `frame_src` is frame-src."""
    directives = _DIRECTIVES | {name.replace("_", "-"): value for name, value in changed.items()}
    return "; ".join(f"{name} {value}" for name, value in directives.items())
