"""The one error that the command line shows as a message, not a traceback."""


class SiteError(Exception):
    """The site could not be built or served. The text says why, and what to do."""
