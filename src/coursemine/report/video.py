"""Links that open a lecture's video at a given second."""

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

_TIME_IN_QUERY = ("youtube.com", "youtube-nocookie.com", "youtu.be", "bilibili.com")


class VideoLink(NamedTuple):
    """The link is `before`, the whole seconds, then `after`. A `local` file plays in the page."""

    before: str
    after: str
    local: bool


def video_link(video: str, folder: Path) -> VideoLink | None:
    """How a page that lies in `folder` links to a URL or a media file; None for a broken URL."""
    if not is_web_address(video):
        return VideoLink(f"{_file_address(Path(video), folder)}#t=", "", local=True)
    try:
        url = urlsplit(video)._replace(fragment="")
    except ValueError:
        return None
    host = f".{url.hostname}"
    if host.endswith(tuple(f".{site}" for site in _TIME_IN_QUERY)):
        kept = [
            pair for pair in url.query.split("&") if pair.split("=")[0] not in ("", "t", "start")
        ]
        time = "start=" if url.path.startswith("/embed/") else "t="
        return VideoLink(url._replace(query="&".join([*kept, time])).geturl(), "", local=False)
    # Any other address gets a media fragment, which browsers apply to a video file.
    return VideoLink(f"{url.geturl()}#t=", "s" if host.endswith(".vimeo.com") else "", local=False)


def is_web_address(address: str) -> bool:
    """Whether `address` is safe to link to as it stands, unlike `javascript:`."""
    return address.lower().startswith(("https://", "http://"))


def _file_address(media: Path, folder: Path) -> str:
    try:
        relative = Path(os.path.relpath(media.parent.resolve() / media.name, folder.resolve()))
    except ValueError:  # on another Windows drive
        return media.resolve().as_uri()
    return quote(os.fsencode(relative.as_posix()))
