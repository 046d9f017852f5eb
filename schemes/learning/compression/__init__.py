"""The compression schemes for arbitrary finite classes, and what they share."""
