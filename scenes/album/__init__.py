"""The sticker album, and the cheer for new stickers."""
