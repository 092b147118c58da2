"""From a file as people save it to questions and answers."""
