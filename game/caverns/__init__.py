"""The caverns: a dungeon crawl for one to four cats. Numbers such as C3 name the rules in docs/caverns-rules.md."""
