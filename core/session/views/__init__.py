"""What one participant may see of a table, as data and phrases. Presenters put it into words."""
