"""Your Shoes Are Stupid."""
