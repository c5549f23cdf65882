"""What can go wrong with a player's file. Each message says why, in a player's words."""


class SaveError(Exception):
    """A file that cannot be opened, written or moved."""


class MissingSaveError(SaveError):
    pass


class DamagedSaveError(SaveError):
    pass


class TooNewSaveError(SaveError):
    pass


class UnshowableSaveError(SaveError):
    """A sound game that names a figure or picture which this installation does not have."""


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
