//! A lobby, as machines with no I/O.
