"""How the command line says no."""

BAD_FILE, BAD_ARGUMENTS = 1, 2


class RefusedError(Exception):
    """Bad input: one clear line, and an exit status."""

    def __init__(self, message: str, status: int = BAD_ARGUMENTS) -> None:
        super().__init__(message)
        self.status = status
