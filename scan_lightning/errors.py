"""The exceptions that stand for a mistake of the user's."""


class UserError(ValueError):
    """Bad input or a bad option. The message names the cause and the remedy, and is shown without a traceback."""


class DownloadError(UserError):
    """Something could not be fetched, which is no fault of the file that needs it."""
