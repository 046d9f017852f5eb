"""The mathematics: the scheme language, concept classes, geometry and the shipped schemes."""
