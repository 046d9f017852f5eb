"""Schemes for balls, after Chalopin, Chepoi, Mc Inerney, Ratel and Vaxès, "Sample Compression Schemes for
Balls in Graphs" (MFCS 2022), which the modules call "the paper"."""
