"""The Python side of the web page. It takes events, and returns screens and writes to storage.

Start reading at `bridge.py`. `flow/` handles the events, `screens/` describes the screens, `tasks/`
does the long work, and `protocol/` declares the types of the messages.
"""
