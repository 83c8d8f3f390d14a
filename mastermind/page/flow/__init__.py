"""Handles each event, by changing which screens the tab has open and what is stored.

Start reading at `step.py`, which passes each event to the module that handles it.
"""
