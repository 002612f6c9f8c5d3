"""The OpenGL 3.3 back end: the only code that talks to the graphics driver. It needs a current context."""
