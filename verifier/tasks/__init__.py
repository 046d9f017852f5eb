"""What ballpress can be asked to do. Each task has its job, its record, its check and its report."""
