"""The parts of the statistics that show how a player is getting on."""
