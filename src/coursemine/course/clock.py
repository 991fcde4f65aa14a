"""Times as people read them."""


def clock(seconds: float | None) -> str:
    """`h:mm:ss`, always with hours, since a spreadsheet reads 12:05 as a time of day."""
    if seconds is None:
        return ""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
