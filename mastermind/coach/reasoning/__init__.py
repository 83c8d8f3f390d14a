"""Deduction in steps, as a person does it. docs/reasoning.md describes the method."""
