"""What can stop a driver's run, or the whole night."""


class Refusal(Exception):
    """The night cannot go on. The message is for the user."""


class Broken(Exception):
    """One driver has no run tonight. The first line says why, and the rest is from a log."""


class Interrupted(BaseException):
    """A signal asked us to stop. The night stays unfinished."""
