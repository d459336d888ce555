"""Card pictures: finding decks, checking them, drawing them, and the widget that chooses one."""
