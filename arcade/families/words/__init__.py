"""What Deduce, Hangman and Unscramble share: the built-in words, and the options."""
