/* Release builds abort on a panic and have no symbols for a backtrace, so nothing reads the tables
   for unwinding the stack. They are a quarter of a megabyte, and rustc keeps them regardless. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;
