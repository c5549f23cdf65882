"""What a profile collects: paints, dice and stickers."""
