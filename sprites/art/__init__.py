"""Vector sources. Every module here with a `pictures()` function is baked by `sprites.bake`."""
