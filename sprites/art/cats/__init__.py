"""The characters of the caverns: four cats, their companions and the bosses."""
