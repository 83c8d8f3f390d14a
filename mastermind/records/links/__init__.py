"""How a round or a riddle is written as a link, and read back from one."""
