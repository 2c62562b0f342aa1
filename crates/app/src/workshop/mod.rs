//! The editor in which players make their own districts.
