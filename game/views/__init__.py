"""States become layouts, drawings and markup here. Nothing in it needs a browser."""
