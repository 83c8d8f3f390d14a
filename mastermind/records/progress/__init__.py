"""A player's progress: the best score, streaks, statistics, lessons and riddle difficulty."""
