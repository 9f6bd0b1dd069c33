"""The errors that users see."""


class KlAnonError(Exception):
    """A fault that the user can mend. The message is one line that names the cause and any remedy."""


class JobError(KlAnonError):
    """A fault that every other recording would meet too, so that the whole job stops."""
