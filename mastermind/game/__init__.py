"""The rules, a round and the row being edited."""
