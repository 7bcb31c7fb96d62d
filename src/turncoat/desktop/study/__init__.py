"""Getting better: lessons, hints, replays and reviews."""
