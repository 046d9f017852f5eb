"""The concrete interpreter: a claim on a given instance and a given sample, with no solver."""
