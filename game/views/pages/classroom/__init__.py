"""The pages of a class contest."""
