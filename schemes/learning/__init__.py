"""Compression for any finite concept class, after Moran and Yehudayoff, and the quantities around it."""
