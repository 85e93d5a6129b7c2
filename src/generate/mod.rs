//! New worlds, from a seed. Prints nothing, and has no randomness of its own.
