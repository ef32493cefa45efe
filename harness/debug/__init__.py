"""The 6502 debugger."""
