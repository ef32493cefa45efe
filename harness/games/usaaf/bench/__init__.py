"""The game, timed in emulated cycles. These counts are exact, so tests assert them."""
