"""From Wikipedia to a subject corpus: readers, the index, harvest methods and their uses."""
