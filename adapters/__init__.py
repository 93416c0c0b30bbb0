"""The built-in platforms. They use the same API as any plugin."""
