"""What the page talks to: events come in, screens and writes go out."""
