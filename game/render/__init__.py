"""The one renderer. Views fill a `Scene` and an `Overlay`, which are plain data; `opengl` draws them."""
