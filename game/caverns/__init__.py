"""The caverns: a dungeon crawl for one to four cats. Ids such as C3 are rules in docs/players/caverns-rules.md."""
