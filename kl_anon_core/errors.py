"""The errors that users see."""

_MAX_LENGTH = 200  # characters of a library's message that are passed on; more no longer reads as one line


class KlAnonError(Exception):
    """A fault that the user can mend. The message is one line that names the cause and any remedy."""


class JobError(KlAnonError):
    """A fault that every other recording would meet too, so that the whole job stops."""


def brief(error: BaseException) -> str:
    """A library's message as one line."""
    return " ".join(str(error).split())[:_MAX_LENGTH]
