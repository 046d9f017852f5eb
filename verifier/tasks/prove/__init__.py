"""`prove`: finding a proof, checking its assumptions on graphs, and saying what came of it."""
