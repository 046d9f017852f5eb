import click

from ballpress.verifier.cli import options
from ballpress.verifier.names import resolve

# Each is a dict from names to entries that have a `summary`.
SECTIONS = {
    "schemes": "ballpress.schemes.catalog:SCHEMES",
    "families": "ballpress.verifier.families:FAMILIES",
    "lemmas": "ballpress.schemes.catalog:LEMMAS",
    "axioms": "ballpress.schemes.axioms.families:CATALOG",
    "questions": "ballpress.verifier.tasks.hunt.catalog:QUESTIONS",
}


@click.command("list")
@click.argument("section", required=False, type=click.Choice(list(SECTIONS)))
@options.json_option
def command(section: str | None, as_json: bool) -> None:
    """List the schemes, families, lemmas and questions.

    \b
    Examples:
      ballpress list
      ballpress list families
    """
    sections = {
        title: {name: entry.summary for name, entry in resolve(SECTIONS[title]).items()}
        for title in ([section] if section else SECTIONS)
    }
    if as_json:
        options.print_json(sections)
        return
    formatter = click.HelpFormatter(max_width=110)
    for title, summaries in sections.items():
        with formatter.section(title.capitalize()):
            formatter.write_dl(list(summaries.items()) or [("none", "")])
    click.echo(formatter.getvalue(), nl=False)
