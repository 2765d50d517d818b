"""The middle: a game being played. It is handed a clock, timers and a store, and knows no browser."""
