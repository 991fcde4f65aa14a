"""The errors that users are meant to see, and the check for optional packages."""

from importlib.util import find_spec


class CoursemineError(Exception):
    """A problem that the user can fix. The message gives the place, the problem and the remedy."""


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Stop before long work starts if a module of an optional extra is not installed."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise CoursemineError(
            f"{purpose} needs the '{extra}' extra ({', '.join(missing)} not found). "
            f"In the coursemine checkout, run: pip install '.[{extra}]'"
        )
