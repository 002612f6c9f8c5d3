"""This name is kept for programs written against 0.1."""

from game.engine.allocator import LARGE_BLOCK as LARGE_BLOCK
from game.engine.allocator import M_MMAP_THRESHOLD as M_MMAP_THRESHOLD
from game.engine.allocator import hand_back_large_blocks as hand_back_large_blocks
