"""The one exception that stands for a mistake of the user's."""


class UserError(ValueError):
    """Bad input or a bad option. The message names the cause and the remedy, and is shown without a traceback."""
