"""The quantities of learning theory, computed on the instances that a user chooses."""
