"""Where a profile makes things its own: the paint shop and the dice bag."""
