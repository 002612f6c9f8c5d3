"""Places on the keyboard, named after what a US layout prints there, and each platform's code for them."""


def _row(first_code: int, names: str) -> dict[int, str]:
    """Keys with consecutive codes. `_` is one that the game does not use."""
    return {code: name for code, name in enumerate(names.split(), first_code) if name != "_"}


# The codes of the original PC keyboard, which Linux and Windows share.
_PC = {
    **_row(1, "escape 1 2 3 4 5 6 7 8 9 0 minus equal backspace tab"),
    **_row(16, "q w e r t y u i o p bracketleft bracketright enter"),
    **_row(30, "a s d f g h j k l semicolon apostrophe grave _ backslash"),
    **_row(44, "z x c v b n m comma period slash _ num_multiply _ space _ f1 f2 f3 f4 f5 f6 f7 f8"),
    **_row(71, "num_7 num_8 num_9 num_subtract num_4 num_5 num_6 num_add"),
    **_row(79, "num_1 num_2 num_3 num_0 num_decimal _ _ _ f11"),
}

LINUX_KEYS = {**_PC, **_row(96, "num_enter _ num_divide _ _ _ _ up _ left right _ down")}

WINDOWS_EXTENDED = 0x100  # tells the arrows from the numpad keys whose codes they share
WINDOWS_KEYS = {
    **_PC,
    **_row(WINDOWS_EXTENDED + 28, "num_enter"),
    **_row(WINDOWS_EXTENDED + 53, "num_divide"),
    **_row(WINDOWS_EXTENDED + 72, "up _ _ left _ right _ _ down"),
}

MACOS_KEYS = {
    **_row(0, "a s d f h g z x c v _ b q w e r y t 1 2 3 4 6 5 equal 9 7 minus 8 0 bracketright o"),
    **_row(32, "u bracketleft i p enter l j apostrophe k semicolon backslash comma slash n m period"),
    **_row(48, "tab space grave backspace _ escape"),
    **_row(65, "num_decimal _ num_multiply _ num_add _ _ _ _ _ num_divide num_enter _ num_subtract"),
    **_row(82, "num_0 num_1 num_2 num_3 num_4 num_5 num_6 num_7 _ num_8 num_9"),
    **_row(96, "f5 f6 f7 f3 f8 _ _ f11"),
    **_row(118, "f4 _ f2 _ f1"),
    **_row(123, "left right down up"),
}

KEY_NAMES = frozenset(LINUX_KEYS.values())
RESERVED_KEYS = {"escape", "enter", "num_enter", "r", *(f"f{number}" for number in range(1, 13))}
BINDABLE_KEYS = KEY_NAMES - RESERVED_KEYS

# As on an Xbox pad. `pad_start` opens the menu.
BINDABLE_BUTTONS = frozenset(
    f"pad_{name}" for name in ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "up", "left", "down", "right")
)
