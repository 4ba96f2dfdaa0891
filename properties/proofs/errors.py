"""What m layers leave of the error, as inequalities between operators. No mean is taken here."""

from ictheory.proof import (
    all_of,
    at_most,
    below,
    choose,
    cite,
    derive,
    discharge,
    equal,
    exists,
    for_all,
    generalise,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    inner,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    squared_norm,
    tends_to,
    together,
    trace,
    unknown,
    use,
    witness,
    zero,
)
from ictheory.proof.library.limits import limit_by_equal_errors, limit_of_left_multiple
from ictheory.proof.library.order import congruence
from ictheory.proof.library.squeezing import limit_by_sandwich, limit_of_small_positives

from .app_f import (
    CROSS,
    GRAM,
    ONE,
    STACKS,
    K,
    at_context,
    delta,
    nu,
    one_layer,
    powers,
    with_a_bound,
)
from .window import FIELDS, RKHS, Phi, f

m, start = index("m"), index("N")
[V] = operators("V", STACKS, FIELDS)
c, t, epsilon = scalars("c, t, ε")

SMALL_STEP = hypothesis("0 < δ‖K̂‖ ≤ 1", below(0, delta), at_most(delta * K, ONE))

falling = unknown("A", m, rows=STACKS, columns=STACKS)
TRACES_CONVERGE = cite(
    "Dominated convergence, for traces",
    "Simon, Trace Ideals and Their Applications, 2nd edition, Theorem 2.16, "
    "for a first term of trace class",
    for_all(
        falling,
        implies(
            all_of(
                for_all(m, all_of(at_most(0, falling(m)), at_most(falling(m), falling(0)))),
                tends_to(m, falling(m), 0),
            ),
            tends_to(m, trace(falling(m)), 0),
        ),
    ),
    scope="any",
)

in_the_rkhs = identity(RKHS) - delta * at_context.T * at_context
"""What a step of descent does to the error of an operator, as I − δK̂ does to its residuals."""


def weights(depth):
    """The prediction after that many layers is weights*Û."""
    return delta * powers(depth).T * nu


def missed(predictor):
    """Its squared Hilbert-Schmidt norm is the risk of the linear predictor with these weights."""
    return Phi(f).T - at_context.T * predictor


def unlearnt(depth, predictor=V):
    """The part of a predictor that these layers have yet to reach."""
    return at_context.T * one_layer**depth * predictor


def remaining(depth):
    """K̂(I − δK̂)^2m, whose trace sets the rate."""
    return (one_layer**depth).T * K * one_layer**depth


@lemma("prop-3.3")
def error_splits():
    """The layers' error is that of any linear predictor, damped, and what is left of that one"""
    carried = for_all(m, equal(in_the_rkhs**m * at_context.T, at_context.T * one_layer**m))
    carried = induct(carried, GRAM)
    damped = for_all(m, equal(missed(weights(m)), in_the_rkhs**m * Phi(f).T))
    damped = induct(damped, use(carried, m), GRAM, CROSS)
    split = equal(missed(weights(m)), in_the_rkhs**m * missed(V) + unlearnt(m))
    return derive(for_all(m, V, split), use(damped, m), use(carried, m))


@lemma("prop-3.3")
def forms_fall(space):
    """If M lowers the form G, and lowers the norm by at least that form, so do its powers"""
    (M, G), one = operators("M, G", space, space), identity(space)
    X = unknown("X", m, rows=space, columns=space)
    once = hypothesis("M lowers both", at_most(M.T * G * M, G), at_most(M.T * (G + one) * M, one))
    powers = hypothesis(
        "X holds the powers", equal(X(0), one), for_all(m, equal(X(m + 1), M * X(m)))
    )
    steps = [
        use(congruence(space, space), *each.statement.parts, X(m), given=[each])
        for each in parts(once)
    ]
    form, facts = X(m).T * G * X(m), (parts(powers)[0], use(parts(powers)[1], m))
    falls = induct(for_all(m, at_most(form, G)), steps[0], *facts)
    potential = for_all(m, at_most(m * form + X(m).T * X(m), one))
    lost = m * X(m).T * (G - M.T * G * M) * X(m)
    potential = induct(potential, *steps, *facts, squares=[lost])
    general = generalise(X, discharge(powers, together(falls, potential)))
    return generalise(M, G, discharge(once, use(general, mapping(m, M**m), given=[])))


@lemma("prop-3.3")
def damping():
    """With a small step, the layers lengthen no error"""
    P, A, nothing = in_the_rkhs, at_context, zero(RKHS, RKHS)
    gap = [delta * A.T * A, delta * A.T * (ONE - delta * A * A.T) * A]
    once = derive(at_most(P.T * P, identity(RKHS)), SMALL_STEP, GRAM, squares=gap)
    falls = parts(use(forms_fall(RKHS), P, nothing, given=[once]))[1]
    return derive(for_all(m, at_most((P**m).T * P**m, identity(RKHS))), falls)


@lemma("prop-3.3")
def remaining_falls():
    """K̂(I − δK̂)^2m is positive, below K̂, and below I/mδ"""
    M, Q, positive = one_layer, one_layer**m, derive(at_most(0, K), GRAM)
    facts, G = (positive, SMALL_STEP), delta * K
    lowers = derive(at_most(M.T * G * M, G), *facts, squares=[G * G, G * M * G])
    pays = derive(at_most(M.T * (G + ONE) * M, ONE), *facts, squares=[G, G * M * G])
    falls, potential = parts(use(forms_fall(STACKS), M, G, given=[lowers, pays]))

    X, Y = operators("X, Y", STACKS, STACKS)
    cancelled = for_all(X, Y, implies(at_most(delta * X, delta * Y), at_most(X, Y)))
    cancelled = derive(cancelled, parts(SMALL_STEP)[0], squares=[(delta * Y - delta * X) / delta])
    dominated = use(cancelled, remaining(m), K, given=[use(falls, m)])
    dropped = derive(for_all(X, Y, implies(at_most(X + Y.T * Y, ONE), at_most(X, ONE))))
    small = use(dropped, m * delta * remaining(m), Q, given=[use(potential, m)])
    sign = use(congruence(STACKS, STACKS), 0, K, Q, given=[positive])
    return generalise(m, together(sign, dominated, small))


@lemma("prop-3.3")
def traces_fall():
    """If 0 ≤ A_m ≤ A_0 and mδ A_m ≤ I, then the traces of the A_m tend to 0"""
    A, p, step = falling, index("p"), hypothesis("δ is positive", below(0, delta))
    given = all_of(at_most(0, A(m)), at_most(A(m), A(0)), at_most(m * delta * A(m), ONE))
    given = hypothesis("A falls", for_all(m, given))
    (sign, dominated, small), scaled = parts(use(given, m)), mapping(m, delta * A(m))
    positive = derive(at_most(0, scaled(m)), sign, step, squares=[scaled(m)])
    late = for_all(m, implies(at_most(p, m), at_most(p * scaled(m), ONE)))
    late = derive(late, generalise(m, together(positive, small)), squares=[(m - p) * scaled(m)])
    soon = for_all(m, implies(at_most(start, m), at_most(p * scaled(m), ONE)))
    facts = generalise(m, positive), generalise(p, witness(exists(start, soon), p, late))
    limit = use(limit_of_small_positives(STACKS), scaled, 0, given=facts)
    limit = use(limit_of_left_multiple(*[STACKS] * 3), ONE / delta, scaled, 0, given=[limit])
    same = derive(for_all(m, equal(A(m), scaled(m) / delta)), step)
    values = A, 0, mapping(m, scaled(m) / delta), 0, 0
    limit = use(limit_by_equal_errors(STACKS, STACKS), *values, given=[limit, same])
    traces = use(TRACES_CONVERGE, A, given=[generalise(m, together(sign, dominated)), limit])
    return generalise(A, discharge(given, discharge(step, traces)))


@lemma("prop-3.3")
def trace_vanishes():
    """The trace of K̂(I − δK̂)^2m tends to 0"""
    sign, dominated, small = parts(use(remaining_falls(), m))
    X, Y, Z = operators("X, Y, Z", STACKS, STACKS)
    same = derive(for_all(X, Y, Z, implies(all_of(at_most(X, Y), equal(Z, Y)), at_most(X, Z))))
    first = derive(equal(remaining(0), K))
    dominated = use(same, remaining(m), K, remaining(0), given=[dominated, first])
    bounds = generalise(m, together(sign, dominated, small))
    return use(
        use(traces_fall(), mapping(m, remaining(m)), given=[bounds]), given=parts(SMALL_STEP)
    )


@lemma("prop-3.3")
def unlearnt_is_bounded():
    """What is left of a predictor V is at most ‖V‖² times that trace"""
    bounded = hypothesis("‖V‖² ≤ c", at_most(V * V.T, c * ONE))
    root = (one_layer**m).T * at_context
    statement = at_most(squared_norm(unlearnt(m)), c * trace(remaining(m)))
    shown = derive(statement, bounded, GRAM, squares=[inner(root, (c * ONE - V * V.T) * root)])
    return generalise(V, c, discharge(bounded, generalise(m, shown)))


@lemma("prop-3.3")
def unlearnt_vanishes():
    """What is left of any bounded predictor tends to 0"""
    size = squared_norm(unlearnt(m))

    def proof(top, bounded):
        above = use(unlearnt_is_bounded(), V, top, given=[bounded])
        limit = derive(tends_to(m, top * trace(remaining(m)), 0), trace_vanishes())
        sign = generalise(m, derive(at_most(0, size)))
        values = mapping(m, size), mapping(m, top * trace(remaining(m))), 0
        return use(limit_by_sandwich(1), *values, given=[limit, sign, above])

    return generalise(V, with_a_bound(V * V.T, derive(at_most(0, V * V.T)), proof))


@lemma("prop-3.3")
def unlearnt_is_dominated():
    """What is left of a predictor is at most all of it"""
    size, gap = squared_norm(unlearnt(m)), inner(V, (K - remaining(m)) * V)
    dominated = parts(use(remaining_falls(), m))[1]
    dominated = derive(at_most(size, squared_norm(unlearnt(0))), dominated, GRAM, squares=[gap])
    return generalise(V, m, together(derive(at_most(0, size)), dominated))


def near(value, least, rest):
    """Young's form of √value ≤ √least + √rest."""
    return implies(below(0, t), at_most(t * value, (1 + t) * (t * least + rest)))


@lemma("prop-3.3")
def error_is_bounded():
    """The root of the layers' error is at most that of V's, plus that of what is left of V"""
    Q, error, left = in_the_rkhs**m, missed(V), unlearnt(m)
    gap = inner(error, (identity(RKHS) - Q.T * Q) * error)
    damped = at_most(squared_norm(Q * error), squared_norm(error))
    damped = derive(damped, use(damping(), m), squares=[gap])

    (w, x, y, z), (value, least) = operators("W, X, Y, Z", RKHS, FIELDS), scalars("s, s′")
    given = all_of(equal(z, x + y), at_most(squared_norm(x), squared_norm(w)))
    named = all_of(equal(value, squared_norm(z)), equal(least, squared_norm(w)))
    young = for_all(value, least, implies(named, for_all(t, near(value, least, squared_norm(y)))))
    lost = squared_norm(w) - squared_norm(x)
    hints = [squared_norm(t * x - y), t * lost, t**2 * lost]
    young = derive(for_all(w, x, y, z, implies(given, young)), squares=hints)
    values = error, Q * error, left, missed(weights(m))
    return generalise(V, m, use(young, *values, given=[use(error_splits(), m, V), damped]))


def in_the_limit_at_most(value, least):
    """limsup value ≤ least, as m grows."""
    late = for_all(m, implies(at_most(start, m), at_most(value, least + epsilon)))
    return for_all(epsilon, implies(below(0, epsilon), exists(start, late)))


@lemma("prop-3.3")
def limit_of_near():
    """If √a ≤ √s + √b and b tends to 0, then a ends below s + ε"""
    a, b, [least] = unknown("a", m), unknown("b", m), scalars("s")
    bounds = for_all(m, t, near(a(m), least, b(m)))
    given = hypothesis("a is near s", at_most(0, least), bounds, tends_to(m, b(m), 0))
    (sign, bounds, limit), goal = parts(given), in_the_limit_at_most(a(m), least)
    positive, late = hypothesis("ε", below(0, epsilon)), hypothesis("late", at_most(start, m))
    weight = epsilon / (least + 1) / 2
    halves = derive(all_of(below(0, weight), at_most(2 * weight * least, epsilon)), sign, positive)

    x, y, s = scalars("x, y, s′")
    split = all_of(
        below(0, t), at_most(2 * t * least, epsilon), equal(s * t * epsilon, 2 * (1 + t))
    )
    split = hypothesis(
        "split", split, at_most(t * x, (1 + t) * (t * least + y)), at_most((s * y) ** 2, 1)
    )
    one = derive(at_most(s * y, 1), parts(split)[2], squares=[(s * y - 1) ** 2])
    hints = [t * epsilon * (1 - s * y), t * (epsilon - 2 * t * least)]
    scaled = derive(
        at_most(0, t * (least + epsilon - x)), one, *parts(split)[:2], positive, squares=hints
    )
    ends = derive(at_most(x, least + epsilon), scaled, parts(parts(split)[0])[0])
    ends = generalise(x, y, s, t, discharge(split, ends))
    scale = 2 * (1 + weight) / weight / epsilon
    chosen = derive(equal(scale * weight * epsilon, 2 * (1 + weight)), parts(halves)[0], positive)

    def proof(small):
        facts = halves, chosen, use(bounds, m, weight, given=[halves]), use(small, m, given=[late])
        shown = generalise(m, discharge(late, use(ends, a(m), b(m), scale, weight, given=facts)))
        return witness(exists(start, shown.statement), start, shown)

    small = use(derive(tends_to(m, scale * b(m), 0), limit), 1)
    shown = generalise(epsilon, discharge(positive, choose(small, start, proof)))
    return generalise(a, least, b, discharge(given, derive(goal, shown)))


@lemma("prop-3.3")
def error_above_the_best():
    """If K̂V = ν, the layers' error is V's, less a part orthogonal to it"""
    normal = hypothesis("V is the BLUP", equal(K * V, nu))
    orthogonal = derive(equal(at_context * missed(V), 0), normal, GRAM, CROSS)
    stays = induct(for_all(m, equal(in_the_rkhs**m * missed(V), missed(V))), orthogonal)
    gap = equal(at_context.T * (V - weights(m)), unlearnt(m))
    gap = derive(gap, use(stays, m), use(error_splits(), m, V))
    return generalise(V, discharge(normal, generalise(m, gap)))
