"""The types of the messages between the page and Python, and their conversion to and from JSON.

Start reading at `messages.py`. The JavaScript's types are generated from the classes here.
"""
