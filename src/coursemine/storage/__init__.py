"""Reading users' files, and writing ours so that a failed run leaves the earlier output whole."""
