"""The commands, one module each. They only parse and print, and import anything heavy when they run.

To add one, write a module with a click command named `command` and give it a line in `COMMANDS`.
A command returns its exit code, or None for 0.
"""

COMMANDS = {
    "certify": "ballpress.verifier.cli.certify",
    "prove": "ballpress.verifier.cli.prove",
    "run": "ballpress.verifier.cli.run",
    "check": "ballpress.verifier.cli.check",
    "dimension": "ballpress.verifier.cli.dimension",
    "least": "ballpress.verifier.cli.least",
    "hunt": "ballpress.verifier.cli.hunt",
    "dual": "ballpress.verifier.cli.dual",
    "approximate": "ballpress.verifier.cli.approximate",
    "equilibrium": "ballpress.verifier.cli.equilibrium",
    "pac": "ballpress.verifier.cli.pac",
    "reduce": "ballpress.verifier.cli.reduce",
    "graphs": "ballpress.verifier.cli.graphs",
    "list": "ballpress.verifier.cli.listing",
    "new": "ballpress.verifier.cli.new",
}
