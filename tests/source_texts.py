"""The texts to translate, which take seconds to extract: every test that wants them shares one catalogue."""

from functools import cache

from scripts import words

template = cache(words.template)
