"""Pictures that stand for the caverns' rules: icons, places, knacks, omens, packs and the bosses' moves."""
