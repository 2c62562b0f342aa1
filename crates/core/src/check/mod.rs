//! Finds what is wrong with a district, and supplies what it leaves out.
