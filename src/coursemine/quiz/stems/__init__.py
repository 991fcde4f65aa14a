"""From a lecturer's words to the text of a question, or to the reason why they make none."""
