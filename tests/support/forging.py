"""Logs that no honest run would write."""

from ballpress.verifier.logs import files


def rewrite(path, change=lambda record: None):
    """Change a record as a faulty program would have written it, with good checksums."""
    record = files.read_record(path)
    change(record)
    if "files" in record:
        record["files"] = files.inventory(files.attachments_of(path))
    files.write_record(path, record)
