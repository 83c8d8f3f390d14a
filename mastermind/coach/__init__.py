"""The coach finds good guesses, judges finished rounds and makes riddles."""
