"""From subtitle files to a `Course`."""
