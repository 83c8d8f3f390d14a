"""How rounds are kept in the browser's localStorage, and which of them wait under Continue."""
