"""Appendix D: the gradient of the loss, and the direction of steepest descent."""

from ictheory.proof import (
    all_of,
    at_most,
    below,
    define,
    derive,
    differentiable,
    equal,
    for_all,
    generalise,
    gradient,
    hypothesis,
    implies,
    inner,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    sqrt,
    squared_norm,
    sum_over,
    together,
    unknown,
    use,
)

from .window import (
    FIELDS,
    KERNEL,
    RKHS,
    Op,
    Phi,
    f,
    g,
    i,
    inputs,
    j,
    kappa,
    layer,
    n,
    outputs,
    v,
    w,
)

G, h = operators("G, h", RKHS, 1)
t, s = scalars("t, t′")
alpha = unknown("α", i, rows=FIELDS)


def residuals(operator):
    return mapping(i, outputs(i) - Phi(inputs(i)) * operator)


def sections(coefficients):
    """The operator Σ κ(·, f_i) α_i."""
    return sum_over(i, n, Phi(inputs(i)).T * coefficients(i))


def form(left, right):
    """The bilinear form of K̂."""
    return sum_over(i, n, sum_over(j, n, inner(left(i), kappa(inputs(i), inputs(j)) * right(j))))


def on_context(direction):
    return sum_over(i, n, squared_norm(Phi(inputs(i)) * direction))


rho, loss, slope = residuals(Op), unknown("L", Op), unknown("DL", Op, G)
LOSS = define("The loss on the context", {loss(Op): sum_over(i, n, squared_norm(rho(i)))})
SLOPE = define("The slope", {slope(Op, G): -2 * sum_over(i, n, inner(rho(i), Phi(inputs(i)) * G))})


def grad(operator):
    return gradient(Op, loss(Op), at=operator)


def grad_length(operator):
    return sqrt(squared_norm(grad(operator)))


kappa_D = unknown("κ_D", f, g, rows=FIELDS, columns=FIELDS)
ORDER_OF_D = define("The kernel in Appendix D's order", {kappa_D(f, g): kappa(g, f)})


@lemma
def positive_kernel():
    """κ is Hermitian, and the entries of Def D.1 have a sum that is not negative"""
    entry = inner(kappa_D(inputs(i), inputs(j)) * alpha(i), alpha(j))
    entries, size = sum_over(i, n, sum_over(j, n, entry)), squared_norm(sections(alpha))
    is_a_square = derive(equal(entries, size), ORDER_OF_D, KERNEL)
    positive = derive(at_most(0, entries), is_a_square, derive(at_most(0, size)))
    hermitian = derive(for_all(f, g, equal(kappa_D(f, g), kappa_D(g, f).T)), ORDER_OF_D, KERNEL)
    return together(hermitian, generalise(n, inputs, alpha, positive))


@lemma
def reproducing_property():
    """The operator Φ(f)*v has the values κ_D(f, ·)v, and reproduces"""
    section = Phi(f).T * v
    values = equal(Phi(g) * section, kappa_D(f, g) * v)
    reproduces = equal(inner(Op, section), inner(Phi(f) * Op, v))
    return derive(for_all(f, g, v, Op, all_of(values, reproduces)), ORDER_OF_D, KERNEL)


@lemma("app-d-gram-norm")
def norm_of_sections():
    """The squared norm of Σ κ(·, fᵢ)αᵢ"""
    return derive(for_all(alpha, equal(squared_norm(sections(alpha)), form(alpha, alpha))), KERNEL)


@lemma
def both_forms():
    """The squared norm of Σ κ(·, fᵢ)αᵢ, and each of its terms in both forms"""
    term = inner(Phi(f).T * v, Phi(g).T * w)
    forms = equal(term, inner(kappa(g, f) * v, w)), equal(term, inner(v, kappa(f, g) * w))
    return together(norm_of_sections(), derive(for_all(f, g, v, w, all_of(*forms)), KERNEL))


@lemma
def chain_rule():
    """The derivative of a residual along a line"""
    before, after = residuals(Op + t * G), residuals(Op + (t + s) * G)
    return derive(for_all(i, Op, G, t, s, equal(after(i), before(i) - s * Phi(inputs(i)) * G)))


@lemma
def loss_along_a_line():
    """The slope is the derivative of the loss along a line"""
    expansion = loss(Op) + t * slope(Op, G) + t**2 * on_context(G)
    return derive(for_all(Op, G, t, equal(loss(Op + t * G), expansion)), LOSS, SLOPE)


@lemma("app-d-norm")
def descent_direction():
    """Minus half the gradient is Σ κ(·, fᵢ)(uᵢ − Ofᵢ)"""
    return derive(for_all(Op, equal(grad(Op), -2 * sections(rho))), LOSS)


@lemma
def slope_is_an_inner_product():
    """In the RKHS's inner product, the gradient represents the slope"""
    return derive(for_all(Op, G, equal(slope(Op, G), inner(grad(Op), G))), SLOPE, LOSS)


@lemma
def steepest_in_the_rkhs_norm():
    """No direction of the same RKHS norm is steeper than minus the gradient"""
    as_long = equal(squared_norm(G), squared_norm(grad(Op)))
    less_steep = at_most(slope(Op, -grad(Op)), slope(Op, G))
    slopes = (use(slope_is_an_inner_product(), Op, each) for each in (G, -grad(Op)))
    statement = for_all(Op, G, implies(as_long, less_steep))
    return derive(statement, *slopes, squares=[squared_norm(G + grad(Op))])


# The paper normalises the direction. Its constant c is 1/λ.

multiplier, steepest = unknown("λ", Op), unknown("Ĝ", Op, rows=RKHS)
MULTIPLIER = define("The multiplier", {multiplier(Op): grad_length(Op) / 2})
STEEPEST = define("The unit direction of descent", {steepest(Op): -grad(Op) / grad_length(Op)})
NOT_STATIONARY = hypothesis("The gradient at O is not zero", below(0, grad_length(Op)))
RATIONAL_LENGTHS = {RKHS: 1, FIELDS: 1, n: 2}
"""In an RKHS of one dimension λ is rational, so that exact examples stay short."""


AS_LONG = {G: grad(Op), n: 2}


def penalised(direction):
    """The objective of Eq. 24."""
    return slope(Op, direction) + multiplier(Op) * squared_norm(direction)


@lemma("app-d-constant")
def length_of_the_sections():
    """λ is the length of Σ κ(·, fᵢ)(uᵢ − Ofᵢ)"""
    length = derive(equal(4 * multiplier(Op) ** 2, squared_norm(grad(Op))), MULTIPLIER)
    statement = equal(multiplier(Op) ** 2, squared_norm(sections(rho)))
    return derive(statement, length, use(descent_direction(), Op))


@lemma
def unit_length():
    """With the square root in c, the direction has unit length"""
    lam, facts = multiplier(Op), (length_of_the_sections(), use(norm_of_sections(), rho))
    root = derive(equal(lam**2, form(rho, rho)), *facts)
    positive = derive(below(0, lam), MULTIPLIER, NOT_STATIONARY)
    given = all_of(below(0, t), equal(t**2, squared_norm(h)))
    unit = derive(for_all(t, h, implies(given, equal(squared_norm(h / t), 1))))
    return together(positive, root, use(unit, lam, sections(rho), given=[positive, facts[0]]))


@lemma
def objective_in_coefficients():
    """The objective at Σ κ(·, fᵢ)αᵢ, with its square completed"""
    lam, value = multiplier(Op), penalised(sections(alpha))
    factored = equal(value, form(mapping(i, lam * alpha(i) - 2 * rho(i)), alpha))
    gap = squared_norm(lam * sections(alpha) - sections(rho))
    along = use(slope_is_an_inner_product(), Op, sections(alpha)), use(descent_direction(), Op)
    completed = derive(equal(lam * value, gap - lam**2), length_of_the_sections(), *along)
    return generalise(Op, alpha, together(derive(factored, SLOPE, KERNEL), completed))


@lemma("eq-24")
def unit_direction():
    """Ĝ has unit length, and the gradient is -2λĜ"""
    best, length = steepest(Op), sqrt(squared_norm(h))
    unit = derive(for_all(h, implies(below(0, length), equal(squared_norm(h / length), 1))))
    unit = use(unit, grad(Op), given=[NOT_STATIONARY])
    along = equal(grad(Op), -2 * multiplier(Op) * best)
    return together(
        derive(equal(squared_norm(best), 1), unit, STEEPEST),
        derive(along, STEEPEST, MULTIPLIER, NOT_STATIONARY),
    )


@lemma
def lagrange_multiplier():
    """The unit direction Ĝ minimises the penalised slope among all directions"""
    lam, best = multiplier(Op), steepest(Op)
    slopes = (use(slope_is_an_inner_product(), Op, each) for each in (G, best))
    excess = lam * squared_norm(G - best)
    gap = derive(equal(penalised(G) - penalised(best), excess), *slopes, unit_direction())
    sign = derive(at_most(0, lam), MULTIPLIER)
    return derive(for_all(G, at_most(penalised(best), penalised(G))), gap, sign, squares=[excess])


@lemma
def steepest_direction():
    """Ĝ is a positive multiple of Σ κ(·, fᵢ)(uᵢ − Ofᵢ), and no unit direction is steeper"""
    lam, best, (unit, along) = multiplier(Op), steepest(Op), parts(unit_direction())
    positive = derive(below(0, lam), MULTIPLIER, NOT_STATIONARY)
    formula = derive(
        equal(best, sections(rho) / lam), along, use(descent_direction(), Op), positive
    )
    steeper = implies(equal(squared_norm(G), 1), at_most(slope(Op, best), slope(Op, G)))
    steeper = derive(for_all(G, steeper), unit, use(lagrange_multiplier(), G))
    return together(formula, positive, unit, steeper)


@lemma
def it_is_the_gradient():
    """The loss has a gradient everywhere"""
    return derive(for_all(Op, differentiable(Op, loss(Op))), LOSS)


eta, normalised = unknown("η", layer), unknown("Õ", layer, rows=RKHS)
EQ_22 = define(
    "Eq. 22, with the direction added",
    {
        normalised(0): 0,
        normalised(layer + 1): normalised(layer) + eta(layer) * steepest(normalised(layer)),
    },
)


@lemma
def it_descends():
    """A step of length t along Ĝ changes the loss by -2tλ, to first order"""
    best, falls = steepest(Op), -2 * multiplier(Op)
    along = derive(
        equal(slope(Op, best), falls), use(slope_is_an_inner_product(), Op, best), unit_direction()
    )
    statement = equal(loss(Op + t * best), loss(Op) + t * falls + t**2 * on_context(best))
    return derive(for_all(t, statement), use(loss_along_a_line(), Op, best, t), along)
