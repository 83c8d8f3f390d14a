"""What the page talks to: events come in, views and writes go out."""
