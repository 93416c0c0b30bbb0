"""Finding the installed games and adapters, the built-in ones among them."""
