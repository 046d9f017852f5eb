"""Which instances a run takes: `selection` holds the user's options, and `sources` yields the instances."""
