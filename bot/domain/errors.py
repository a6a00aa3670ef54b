"""The fault that an operator can mend."""


class SetupError(Exception):
    """Its message is one line that names the cause and the fix; it is printed with no traceback."""
