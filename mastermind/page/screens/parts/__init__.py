"""The pieces that several screens share, such as buttons, pegs and rows."""
