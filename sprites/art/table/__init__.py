"""Everything on the table but figures and scenery: icons, dice, tokens, marks, effects and furniture."""
