"""The raiders of Moon Island, their boat, and the barrel that stands among them."""
