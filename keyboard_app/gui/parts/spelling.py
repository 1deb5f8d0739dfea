"""Which spelling of English to start from."""

from PySide6.QtCore import QLocale

from keyboard_app.settings import SPELLINGS

# Canada mixes the two, so it is in neither.
_BRITISH = "GB IE AU NZ ZA IN PK BD LK SG MY HK MT CY GI GG JE IM NG GH KE UG TZ ZM ZW BW NA MW MU JM TT BB FJ 150"
_AMERICAN = "US PR GU VI AS MP UM PH"
_BY_LOCALE = {
    f"en_{territory}": spelling
    for spelling, territories in (("british", _BRITISH), ("american", _AMERICAN))
    for territory in territories.split()
}


def spelling_for(choice: str) -> str | None:
    """Any choice but a spelling leaves it to the system's locale."""
    return choice if choice in SPELLINGS else _BY_LOCALE.get(QLocale.system().name())
