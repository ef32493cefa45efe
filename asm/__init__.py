"""An assembler and linker for a subset of ca65 and ld65."""
