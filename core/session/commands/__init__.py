"""The commands that every game shares. `menu` collects them."""
