"""The slow, offline tools that write the coach's opening book and its table of riddles."""
