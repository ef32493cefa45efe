"""The tools, timed on the host. These figures vary, so no test asserts them."""
