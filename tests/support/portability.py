"""Finds arithmetic whose result depends on the platform or on the version of Python.

`faults_in_source` finds what can be told by name. Other faults depend on the types of values, so `Guards`
rewrites code to check them as it runs. Run as a module, this plays the fingerprints' matches under guard.
"""

import ast
import builtins
import importlib.util
import random
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path

import numpy as np

GAME = Path(importlib.util.find_spec("game").origin).parent
PACKAGES = ("engine", "content", "components", "systems", "abilities", "fighters", "modes", "players", "mods")
RULES = sorted(path for package in PACKAGES for path in (GAME / package).rglob("*.py"))
RULES = [
    path for path in RULES if path.parent not in (GAME / "mods/skills", GAME / "mods/pro/looks")
]  # views
RULES.append(GAME / "env" / "observations.py")  # an agent's actions follow from these
PORTABLE = GAME / "engine" / "portable.py"

# What the rules may use from each of these modules. Add a name only if IEEE 754 or integers fix its result.
ALLOWED = {
    "math": "ceil comb copysign degrees e fabs factorial floor fmod frexp gcd inf isclose isfinite isinf "
    "isnan isqrt lcm ldexp modf nan pi prod radians remainder sqrt tau trunc",
    "numpy": "all any arange argmax argmin array array_split asarray ceil clip concatenate cumsum divmod "
    "flatnonzero float32 float64 floating floor fromiter full full_like inf int64 intp max maximum meshgrid "
    "min minimum ndarray newaxis nonzero ones ones_like pi sort sqrt square stack where zeros zeros_like "
    "minimum.at random.RandomState typing.NDArray",
    "cmath": "",
    "random": "",
    "statistics": "",
}
INSTEAD = {
    "random": "draw from `world.chance`, or in a bot from `portable.Random`",
    "numpy": "use + - * /, `abs`, `np.sqrt` and `portable.total`",
}
BUILT_INS = {"pow": "use `portable.power`", "hash": "use `checksum`"}
REDUCTIONS = {"sum", "dot", "mean", "prod", "std", "var", "trace"}
# The draws that `portable.Random` only inherits, and numpy's commonest.
DRAWS = {name for name in vars(random.Random) if name.endswith("variate")}
DRAWS |= {"choices", "randrange", "sample", "shuffle", "triangular"}
DRAWS |= {"normal", "standard_normal", "randn", "exponential"}
ITERATORS = {"list", "tuple", "iter", "enumerate", "zip", "map", "filter", "deque", "total", "join"}
ITERATORS |= {"extend", "fromkeys", "chain", "product", "combinations", "permutations"}


def fault(path, line, what, instead):
    return f"{path}:{line}: {what} is not the same on every platform: {instead}"


def faults_in_source(source, path):
    nodes = list(ast.walk(ast.parse(source)))
    imported = dict(pair for node in nodes for pair in _imports(node))
    inner = {node.value for node in nodes if isinstance(node, ast.Attribute)}
    return [
        fault(path, node.lineno, *found)
        for node in nodes
        for found in (_operation(node, imported), node not in inner and _library_name(node, imported))
        if found
    ]


def _imports(node):
    """Yields each name that a statement binds, with its full name."""
    for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
        if isinstance(node, ast.ImportFrom):
            yield alias.asname or alias.name, f"{node.module}.{alias.name}"
        else:
            yield (alias.asname, alias.name) if alias.asname else (alias.name.split(".")[0],) * 2


def _full_name(node, imported):
    """`numpy.linalg.norm` for `np.linalg.norm`; empty for anything that was not imported."""
    match node:
        case ast.Name(name):
            return imported.get(name, "")
        case ast.Attribute(value, name) if owner := _full_name(value, imported):
            return f"{owner}.{name}"
    return ""


def _library_name(node, imported):
    module, _, name = _full_name(node, imported).partition(".")
    if module in ALLOWED and name not in ALLOWED[module].split():
        return f"`{module}.{name}`", INSTEAD.get(module, "use game/engine/portable.py, or add to it")
    return None


def _operation(node, imported):
    match node:
        case ast.BinOp(ast.Constant(int()), ast.Pow(), ast.Constant(int())):
            return None
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return "`**`", "write `x * x`, or use `portable.power`"
        case ast.BinOp(op=ast.MatMult()) | ast.AugAssign(op=ast.MatMult()):
            return "`@`", "multiply, and add with `portable.total`"
        case ast.Name(name) if name in BUILT_INS:
            return f"`{name}`", BUILT_INS[name]
        case ast.Call(ast.Attribute(owner, name), _, keywords) if not _full_name(owner, imported):
            if name in REDUCTIONS:
                return f"`.{name}()`", "add with `portable.total`"
            if name in DRAWS:
                return f"`.{name}()`", "use a method that `portable.Random` defines"
            if name == "argsort" and "kind='stable'" not in map(ast.unparse, keywords):
                return "the order of ties in `.argsort()`", 'pass `kind="stable"`'
    return None


class Guards(ast.NodeTransformer):
    """Rewrites code so that it notes its faults in `found` as it runs."""

    def __init__(self):
        self.found = set()

    def compile(self, source, path):
        return compile(ast.fix_missing_locations(self.visit(ast.parse(source))), path, "exec")

    # The rewriting. The new code expects this object under the name `_guards_`.

    def visit_Name(self, node):
        is_guarded = node.id in ("abs", "sum") and isinstance(node.ctx, ast.Load)
        return _guard(node.id, node) if is_guarded else node

    def visit_BinOp(self, node):
        self.generic_visit(node)
        name = {ast.Mult: "multiply", ast.Div: "divide"}.get(type(node.op))
        return _guarded(name, node.left, node.right) if name else node

    def visit_AugAssign(self, node):
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult | ast.Div):
            node.value = _guarded("factor", node.value)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = _guarded("in_order", node.iter)
        return node

    visit_comprehension = visit_For

    def visit_Starred(self, node):
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = _guarded("in_order", node.value)
        return node

    def visit_Call(self, node):
        name = ast.unparse(node.func).rpartition(".")[2]
        self.generic_visit(node)
        breaks_ties = name in ("min", "max", "sorted") and any(each.arg == "key" for each in node.keywords)
        if name in ITERATORS or breaks_ties:
            node.args = [
                each if isinstance(each, ast.Starred) else _guarded("in_order", each) for each in node.args
            ]
        elif name == "pop" and isinstance(node.func, ast.Attribute):
            node.func.value = _guarded("in_order", node.func.value)
        return node

    # The guards

    def abs(self, value):
        if np.iscomplexobj(value) if isinstance(value, np.ndarray) else isinstance(value, complex):
            self._note("`abs` of a complex number", "use `portable.length`")
        return abs(value)

    def sum(self, values, start=0):
        result = sum(values, start)
        if isinstance(result, float | complex):
            self._note("`sum` of floats", "use `portable.total`")
        return result

    def multiply(self, left, right):
        if type(left) is not float and _has_two_parts(left) and _has_two_parts(right):
            self._note("a product of two complex numbers", "write it out with `.real` and `.imag`")
        return left * right

    def divide(self, left, right):
        if type(right) is not float and _has_two_parts(right):
            self._note("a division by a complex number", "write it out with `.real` and `.imag`")
        return left / right

    def factor(self, right):
        if _has_two_parts(right):
            self._note("`*=` or `/=` by a complex number", "write it out with `.real` and `.imag`")
        return right

    def in_order(self, values):
        if isinstance(values, set | frozenset):
            self._note("the order of a set", "sort it first, or use a dict")
        return values

    def _note(self, what, instead):
        caller = sys._getframe(2)
        self.found.add(fault(caller.f_code.co_filename, caller.f_lineno, what, instead))


def _guard(name, node):
    return ast.copy_location(ast.Attribute(ast.Name("_guards_", ast.Load()), name, ast.Load()), node)


def _guarded(name, *arguments):
    return ast.copy_location(ast.Call(_guard(name, arguments[0]), list(arguments), []), arguments[0])


def _has_two_parts(value):
    """Some processors fuse a product with the sum after it, which matters only if neither part is 0."""
    if isinstance(value, np.ndarray):
        return np.iscomplexobj(value) and value.real.any() and value.imag.any()
    return isinstance(value, complex) and value.real and value.imag


def faults_in_play():
    """This needs a process of its own, in which no rule has been imported yet."""
    assert "game.engine" not in sys.modules
    builtins._guards_ = guards = Guards()
    unguarded = SourceFileLoader.get_code

    def get_code(loader, name):
        if Path(loader.path) in RULES:
            return guards.compile(loader.get_source(name), loader.path)
        return unguarded(loader, name)

    SourceFileLoader.get_code = get_code
    from tests.support.fingerprints import fingerprints

    fingerprints()
    return sorted(guards.found)


if __name__ == "__main__":
    sys.exit("\n".join(faults_in_play()) or 0)
