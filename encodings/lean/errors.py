"""The one way in which writing a Lean file fails."""


class NotExportable(Exception):
    """There is no Lean file, for the reason in the message. That says nothing against the proof."""
