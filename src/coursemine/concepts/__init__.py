"""From a course to its glossary."""
