"""What finished rounds add up to: the best score, streaks, statistics and the riddles' ladder."""
