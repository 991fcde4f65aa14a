"""Print users' text as text: results on stdout, everything else on stderr."""

import logging
import re

import click

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replace the characters that would steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def show(text: str = "") -> None:
    click.echo(printable(text))


def itemised(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items())


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(printable(record.getMessage()), err=True)
