"""A character played by a language model: what it is told, and how its evaluation is read.

Nothing here is imported until a game first asks for a prompt, a tool or an evaluation.
"""
