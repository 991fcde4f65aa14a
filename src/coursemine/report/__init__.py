"""Pages of HTML, each one file that works offline."""
