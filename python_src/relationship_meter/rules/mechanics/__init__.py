"""The rules of one relationship, one idea to a module. None of them emits a signal."""
