"""The commands, one module each. They only parse and print, and import anything heavy when they run.

To add one, write a module with a click command named `command` and give it a line in `COMMANDS`.
A command returns its exit code, or None for 0.
"""

COMMANDS = {
    "certify": "ballpress.verifier.commands.certify",
    "prove": "ballpress.verifier.commands.prove",
    "run": "ballpress.verifier.commands.run",
    "check": "ballpress.verifier.commands.check",
    "dimension": "ballpress.verifier.commands.dimension",
    "least": "ballpress.verifier.commands.least",
    "hunt": "ballpress.verifier.commands.hunt",
    "dual": "ballpress.verifier.commands.dual",
    "approximate": "ballpress.verifier.commands.approximate",
    "equilibrium": "ballpress.verifier.commands.equilibrium",
    "pac": "ballpress.verifier.commands.pac",
    "reduce": "ballpress.verifier.commands.reduce",
    "graphs": "ballpress.verifier.commands.graphs",
    "list": "ballpress.verifier.commands.listing",
    "new": "ballpress.verifier.commands.new",
}
