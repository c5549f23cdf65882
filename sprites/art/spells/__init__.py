"""The Masters of Moon Island: the icons of its spells and rules, and what flies when a spell is cast."""
