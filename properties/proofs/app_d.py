"""Appendix D: the gradient of the loss, and the direction of steepest descent."""

from ictheory.proof import (
    all_of,
    at_most,
    define,
    derive,
    equal,
    for_all,
    hypothesis,
    implies,
    inner,
    invertible,
    lemma,
    operators,
    scalars,
    sqrt,
    squared_norm,
    together,
    unknown,
    use,
)

from .window import (
    FIELDS,
    GRAM,
    KERNEL,
    RKHS,
    STACKS,
    K,
    Phi,
    U,
    alpha,
    at_context,
    f,
    g,
    kappa,
    layer,
    v,
    w,
)

Op, G, h = operators("O, G, h", RKHS, 1)
t, s = scalars("t, t′")

residual = unknown("ρ", Op, rows=STACKS)
loss, slope = unknown("L̂", Op), unknown("DL̂", Op, G)
gradient = unknown("∇L̂", Op, rows=RKHS)
RESIDUAL = define("The residuals", {residual(Op): U - at_context * Op})
LOSS = define("The loss on the context", {loss(Op): squared_norm(residual(Op))})
SLOPE = define("The slope", {slope(Op, G): -2 * inner(residual(Op), at_context * G)})
GRADIENT = define("The gradient", {gradient(Op): -2 * at_context.T * residual(Op)})

kappa_D = unknown("κ_D", f, g, rows=FIELDS, columns=FIELDS)
ORDER_OF_D = define("The kernel in Appendix D's order", {kappa_D(f, g): kappa(g, f)})


@lemma
def positive_kernel():
    """κ is Hermitian, Def D.1's entries are inner products of sections, and K̂ is positive"""
    entries = equal(inner(kappa_D(f, g) * v, w), inner(Phi(f).T * v, Phi(g).T * w))
    hermitian = equal(kappa_D(f, g), kappa_D(g, f).T)
    both = derive(for_all(f, g, v, w, all_of(hermitian, entries)), ORDER_OF_D, KERNEL)
    return together(both, positive_gram())


@lemma("def-d.1")
def positive_gram():
    """The Gram operator is positive"""
    return derive(at_most(0, K), GRAM)


@lemma
def reproducing_property():
    """The section Φ(f)*v has the values κ_D(f, ·)v, and reproduces"""
    section = Phi(f).T * v
    values = equal(Phi(g) * section, kappa_D(f, g) * v)
    reproduces = equal(inner(Op, section), inner(Phi(f) * Op, v))
    return derive(for_all(f, g, v, Op, all_of(values, reproduces)), ORDER_OF_D, KERNEL)


@lemma("app-d-gram-norm")
def norm_of_sections():
    """The squared norm of a sum of sections"""
    return derive(
        for_all(alpha, equal(squared_norm(at_context.T * alpha), inner(alpha, K * alpha))), GRAM
    )


@lemma
def both_forms():
    """The squared norm of a sum of sections, and each of its terms in both forms"""
    term = inner(Phi(f).T * v, Phi(g).T * w)
    forms = equal(term, inner(kappa(g, f) * v, w)), equal(term, inner(v, kappa(f, g) * w))
    return together(norm_of_sections(), derive(for_all(f, g, v, w, all_of(*forms)), KERNEL))


@lemma
def chain_rule():
    """The derivative of the residuals along a line"""
    moved = equal(residual(Op + (t + s) * G), residual(Op + t * G) - s * at_context * G)
    return derive(for_all(Op, G, t, s, moved), RESIDUAL)


@lemma
def loss_along_a_line():
    """The slope is the derivative of the loss along a line"""
    expansion = loss(Op) + t * slope(Op, G) + t**2 * squared_norm(at_context * G)
    statement = for_all(Op, G, t, equal(loss(Op + t * G), expansion))
    return derive(statement, use(chain_rule(), Op, G, 0, t), LOSS, SLOPE)


@lemma
def slope_is_an_inner_product():
    """In the RKHS's inner product, the gradient represents the slope"""
    return derive(for_all(Op, G, equal(slope(Op, G), inner(gradient(Op), G))), SLOPE, GRADIENT)


@lemma
def steepest_in_the_rkhs_norm():
    """No direction of the same RKHS norm is steeper than minus the gradient"""
    as_long = equal(squared_norm(G), squared_norm(gradient(Op)))
    less_steep = at_most(slope(Op, -gradient(Op)), slope(Op, G))
    return derive(
        for_all(Op, G, implies(as_long, less_steep)),
        slope_is_an_inner_product(),
        squares=[squared_norm(G + gradient(Op))],
    )


@lemma
def it_is_the_gradient():
    """∇L̂ is the gradient of the loss: what is left is of second order"""
    expansion = loss(Op) + inner(gradient(Op), h) + squared_norm(at_context * h)
    return derive(
        for_all(Op, h, equal(loss(Op + h), expansion)),
        use(loss_along_a_line(), Op, h, 1),
        slope_is_an_inner_product(),
    )


@lemma
def descent_direction():
    """Minus half the gradient is the sum of the sections at the residuals"""
    sections = at_context.T * (U - at_context * Op)
    return derive(for_all(Op, equal(-gradient(Op) / 2, sections)), GRADIENT, RESIDUAL)


# The paper normalises the direction. Its constant c is 1/λ.

multiplier, steepest = unknown("λ", Op), unknown("Ĝ", Op, rows=RKHS)
MULTIPLIER = define("The multiplier", {multiplier(Op): sqrt(inner(residual(Op), K * residual(Op)))})
STEEPEST = define(
    "Lemma D.4's direction", {steepest(Op): at_context.T * residual(Op) / multiplier(Op)}
)
NOT_STATIONARY = hypothesis("The gradient at O is not zero", invertible(multiplier(Op)))
RATIONAL_LENGTHS = {RKHS: 1}
"""In an RKHS of one dimension λ is rational, so that exact examples stay short."""


def penalised(direction):
    """The objective of Eq. 24."""
    return slope(Op, direction) + multiplier(Op) * squared_norm(direction)


@lemma("app-d-constant")
def multiplier_is_a_length():
    """λ is the length of the sum of the sections at the residuals"""
    sections, form = at_context.T * residual(Op), inner(residual(Op), K * residual(Op))
    norm = use(norm_of_sections(), residual(Op))
    sign = derive(at_most(0, form), norm, squares=[squared_norm(sections)])
    length = all_of(equal(multiplier(Op) ** 2, squared_norm(sections)), at_most(0, multiplier(Op)))
    root = derive(all_of(equal(sqrt(form) ** 2, form), at_most(0, sqrt(form))), sign)
    return derive(for_all(Op, length), MULTIPLIER, root, norm)


@lemma
def unit_length():
    """With the square root in c, the direction has unit length"""
    unit = equal(squared_norm(steepest(Op)), 1)
    return derive(unit, STEEPEST, use(multiplier_is_a_length(), Op), NOT_STATIONARY)


@lemma
def objective_in_coefficients():
    """The objective at a sum of sections, which is least at α = ρ/λ"""
    lam, rho, value = multiplier(Op), residual(Op), penalised(at_context.T * alpha)
    factored = equal(value, inner(lam * alpha - 2 * rho, K * alpha))
    completed = equal(lam * value, squared_norm(at_context.T * (lam * alpha - rho)) - lam**2)
    facts = use(norm_of_sections(), alpha), use(multiplier_is_a_length(), Op), SLOPE, GRAM
    return derive(for_all(Op, alpha, all_of(factored, completed)), *facts)


@lemma
def lagrange_multiplier():
    """The unit direction G* minimises the penalised slope among all directions"""
    lam, length = multiplier(Op), use(multiplier_is_a_length(), Op)
    at_best = use(objective_in_coefficients(), Op, residual(Op) / lam)
    least = derive(equal(penalised(steepest(Op)), -lam), at_best, STEEPEST, NOT_STATIONARY)
    excess = lam * squared_norm(G - steepest(Op))
    along = derive(
        equal(slope(Op, G), -2 * lam * inner(steepest(Op), G)),
        slope_is_an_inner_product(),
        GRADIENT,
        STEEPEST,
        NOT_STATIONARY,
    )
    minimises = for_all(G, at_most(penalised(steepest(Op)), penalised(G)))
    return derive(minimises, least, along, unit_length(), length, squares=[excess])


@lemma
def steepest_direction():
    """G* has unit length, and no unit direction is steeper"""
    is_unit = equal(squared_norm(G), 1)
    steeper = for_all(G, implies(is_unit, at_most(slope(Op, steepest(Op)), slope(Op, G))))
    unit = unit_length()
    return derive(all_of(unit.statement, steeper), unit, use(lagrange_multiplier(), G))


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
    """A step of Eq. 22 changes the loss by -2ηλ, to first order"""
    now, step = normalised(layer), eta(layer)
    curved = step**2 * squared_norm(at_context * steepest(now))
    falls = equal(loss(normalised(layer + 1)), loss(now) - 2 * step * multiplier(now) + curved)
    return derive(
        for_all(layer, implies(invertible(multiplier(now)), falls)),
        use(loss_along_a_line(), now, steepest(now), step),
        use(multiplier_is_a_length(), now),
        *(EQ_22, SLOPE, STEEPEST),
    )


@lemma
def stationary_operators_minimise():
    """An operator at which descent stops minimises the loss"""
    least = implies(equal(gradient(Op), 0), at_most(loss(Op), loss(Op + h)))
    expansion = use(it_is_the_gradient(), Op, h)
    return derive(for_all(Op, h, least), expansion, squares=[squared_norm(at_context * h)])
