"""The voyage's own screens, between and around those of the two games."""
