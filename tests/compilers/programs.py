"""Random programs that end, set every variable before reading it, and have no side effect in an operand."""

from random import Random


def pascal_program(seed, plain=False):
    """With `plain`, only what `rewriting.py` can turn into C. Formals are named x0, y0, x1..."""
    draw = Random(seed)
    formals = iter(range(100))

    def variable(names):
        return f"v[{index(names)}]" if draw.random() < 0.25 else draw.choice(names)

    def index(names):
        name = draw.choice(names)
        return f"({name} * {name}) mod 3 + 1" if draw.random() < 0.7 else draw.randint(1, 3)

    def value(names, depth=2):
        if not depth or draw.random() < 0.3:
            return variable(names) if draw.random() < 0.7 else str(draw.randint(1, 9))
        operator = draw.choice(["+", "-", "+", "*"] + ["div"] * (not plain))
        right = draw.randint(2, 3) if operator in ("*", "div") else value(names, depth - 1)
        return f"({value(names, depth - 1)} {operator} {right})"

    def statement(names, callees, depth=1):
        match draw.randrange(6 if plain or not depth else 10):
            case 0 | 1 | 2 if callees:
                arguments = (value(names, 1) if plain else variable(names) for _ in "xy")
                return f"{draw.choice(callees)}({', '.join(arguments)})"
            case 3:
                return f"writeln({value(names)})"
            case 6:
                test = f"({value(names, 1)} < {value(names, 1)}) {draw.choice(('and', 'or'))} odd({value(names, 1)})"
                return f"if {test} then {statement(names, callees, 0)} else {statement(names, callees, 0)}"
            case 7:
                return (
                    f"for k := {draw.choice(('1 to 3', '2 downto 1'))} do {statement([*names], callees, 0)}"
                )
            case 8:
                return f"case {index(names)} of 1, 3: {statement(names, callees, 0)}; 2: writeln(0) end"
            case 9:
                return f"begin k := 0; repeat k := k + 1; {statement(names, callees, 0)} until k = 2 end"
        return f"{variable(names)} := {value(names)}"

    def block(names, callees, depth, own):
        names, lines = sorted({*names, *own}), [f"var {', '.join([*own, 'k'])}: integer;"]
        lines += ["v: array[1..3] of integer;"] * (depth == 0)
        for _ in range(draw.randint(1, 2) if depth < 2 else 0):
            number = next(formals)
            lines.append(f"procedure p{number}(x{number}, y{number}: integer);")
            lines += block([*names, f"x{number}", f"y{number}"], callees, depth + 1, draw.sample("abcd", 1))
            callees = [*callees, f"p{number}"]
        body = [
            f"{name} := {draw.randint(1, 9)}" for name in [*own, *["v[1]", "v[2]", "v[3]"] * (depth == 0)]
        ]
        body += [statement(names, callees) for _ in range(draw.randint(2, 4))]
        body += [f"writeln({name})" for name in (*own, "v[1]", "v[2]", "v[3]") if depth == 0]
        return [*lines, "begin", ";\n".join(body), "end;" if depth else "end."]

    return "\n".join(["program main;", *block([], [], 0, list("abc"))]) + "\n"


C_TYPES = ["char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "long long"]


def c_program(seed):
    draw = Random(seed)
    places = ["g", "h", "r.m", "r.n[1]", "(&r)->m", "a[2]", "*p", "**pp", "s", "x", "y"]

    def value(depth=2):
        if not depth or draw.random() < 0.2:
            return draw.choice([*places, str(draw.randint(0, 200)), "a[x & 3]", "sizeof r", "'a'"])
        left, right = value(depth - 1), value(depth - 1)
        return draw.choice(
            [
                f"({left} {draw.choice(['+', '-', '&', '|', '^', '<', '==', '>=', '&&', '||'])} {right})",
                f"({left} {draw.choice('+-')} {right})",
                f"({left} {draw.choice(['*', '/', '%', '>>'])} {draw.randint(1, 7)})",
                f"({left} ? {right} : {value(depth - 1)})",
                f"({draw.choice(['-', '!', '~', f'({draw.choice(C_TYPES)})'])} {left})",
                f"(int)(({left} & 255) * 1.5)",
            ]
        )

    def statement(callees, depth=1):
        match draw.randrange(11 if depth else 6):
            case 0 | 1 if callees:
                return f"y = {draw.choice(callees)}({value(1)}, &a[{value(0)} & 3]);"
            case 2:
                return f'printf("%lld\\n", (long long){value()});'
            case 3:
                return draw.choice(["({})++;", "--({});"]).format(draw.choice(places))
            case 6:
                return f"if ({value()}) {statement(callees, 0)} else {statement(callees, 0)}"
            case 7:
                return f"for (int i = 0; i < 3; i++) {{ if ({value(1)}) continue; {statement(callees, 0)} }}"
            case 8:
                cases = (statement(callees, 0) for _ in range(3))
                return "switch ({} & 3) {{ case 0: {} case 1: {} break; default: {} }}".format(
                    value(1), *cases
                )
            case 9:
                return f"{{ {draw.choice(C_TYPES)} g = x; p = a + 1; {statement(callees, 0)} h = g; }}"
            case 10:
                return f"{{ struct rec copy = r; r.m = 1; {statement(callees, 0)} r = copy; }}"
        return f"{draw.choice(places)} {draw.choice(['=', '=', '+=', '-=', '^='])} {value()};"

    def typed():
        return draw.choice(C_TYPES)

    lines = [f"struct rec {{ {typed()} m; {typed()} n[2]; }} r = {{ 3, {{ 4 }} }};"]
    lines.append(f"{typed()} g = 7; {typed()} h; int a[4] = {{ 1, 2, 3 }};")
    for number in range(3):
        callees = [f"f{earlier}" for earlier in range(number)]
        lines.append(
            f"{typed()} f{number}({typed()} x, int *p) {{ static {typed()} s = 5; int y = 2, **pp = &p;"
        )
        lines += [*(statement(callees) for _ in range(4)), f"return {value()}; }}"]
    shown = "(long long)g, (long long)h, (long long)r.m, a[0], a[1], a[2]"
    lines.append("int main(void) { f2(1, a); f2(9, a + 3);")
    return "\n".join([*lines, f'printf("%lld %lld %lld %d %d %d\\n", {shown}); return 0; }}']) + "\n"
