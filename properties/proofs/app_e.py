"""Appendix E: the proof of Thm 3.1."""

from ictheory.proof import (
    all_of,
    define,
    derive,
    discharge,
    equal,
    for_all,
    generalise,
    hypothesis,
    implies,
    induct,
    inner,
    lemma,
    mapping,
    parts,
    sum_over,
    together,
    under,
    unknown,
    use,
    vanishes,
)

from . import app_d
from .app_d import EQ_22, STEEPEST, eta, grad, grad_length, normalised, residuals, sections
from .window import (
    FIELDS,
    KERNEL,
    LAYERS,
    REPRODUCING,
    RKHS,
    Op,
    Phi,
    T,
    f,
    g,
    i,
    inputs,
    j,
    kappa,
    layer,
    n,
    outputs,
    r,
    row,
    section,
    v,
    w,
)

iterate = unknown("O", layer, rows=RKHS)
DESCENT = define(
    "Gradient descent",
    {iterate(0): 0, iterate(layer + 1): iterate(layer) - r(layer) / 2 * grad(iterate(layer))},
)


def attended(query, values, keys=inputs):
    """Σ κ(query, f_j) values(j)."""
    return sum_over(j, n, kappa(query, keys(j)) * values(j))


@lemma
def descent_step():
    """A step of gradient descent, in closed form"""
    now = iterate(layer)
    step = equal(iterate(layer + 1), now + r(layer) * sections(residuals(now)))
    return derive(for_all(layer, step), DESCENT, use(app_d.descent_direction(), now))


@lemma("app-e-inputs")
def inputs_stay(model=LAYERS):
    """The inputs never change"""
    context = for_all(i, equal(row(model.column(layer, i), 1), model.inputs(i)))
    query = for_all(f, equal(row(model.query(layer, f), 1), f))
    return induct(for_all(layer, *model.window, all_of(context, query)), *model.definitions)


@lemma("eq-29")
def any_layer(model=LAYERS):
    """Any layer, written out"""
    now, step = mapping(j, model.output(layer, j)), model.step(layer)
    context = equal(
        model.output(layer + 1, i), now(i) - step * attended(model.inputs(i), now, model.inputs)
    )
    query = equal(model.T(layer + 1, f), model.T(layer, f) - step * attended(f, now, model.inputs))
    statement = all_of(for_all(i, context), for_all(f, query))
    stay = use(inputs_stay(model), layer, *model.window)
    return derive(for_all(layer, *model.window, statement), stay, *model.definitions)


@lemma
def first_layer():
    """The window, and the first layer"""
    before = for_all(i, equal(LAYERS.output(0, i), outputs(i))), for_all(f, equal(T(0, f), 0))
    start = derive(all_of(*before), *LAYERS.definitions)
    context = equal(LAYERS.output(1, i), outputs(i) - r(0) * attended(inputs(i), outputs))
    after = for_all(i, context), for_all(f, equal(T(1, f), -r(0) * attended(f, outputs)))
    return derive(all_of(*before, *after), start, use(any_layer(), 0))


@lemma
def context_holds_the_residuals():
    """Each context output is its label, plus 𝒯 at its input"""
    statement = for_all(layer, i, equal(LAYERS.output(layer, i), outputs(i) + T(layer, inputs(i))))
    return induct(statement, *parts(first_layer())[:2], use(any_layer(), layer))


@lemma
def recursion_alone():
    """A recursion for 𝒯 alone"""
    left = mapping(j, outputs(j) + T(layer, inputs(j)))
    statement = for_all(
        layer, f, equal(T(layer + 1, f), T(layer, f) - r(layer) * attended(f, left))
    )
    facts = parts(use(any_layer(), layer))[1], use(context_holds_the_residuals(), layer)
    return derive(statement, *facts)


@lemma("app-e-last-display")
def kernel_is_evaluation():
    """By the reproducing property, the operator κ(·, f′)v is Φ(f′)*v"""
    values, reproduces = parts(REPRODUCING)
    gap = section(g, v) - Phi(g).T * v
    facts = vanishes(gap, use(reproduces, g, v, gap)), use(values, g, v, f)
    return derive(for_all(f, g, v, equal(kappa(f, g) * v, Phi(f) * Phi(g).T * v)), *facts)


def predicts(depth, operator):
    return for_all(f, equal(T(depth, f), -Phi(f) * operator))


@lemma
def induction_step():
    """If 𝒯 is minus the operator O, then after a layer it is minus a step from O"""
    left = residuals(Op)
    each = generalise(j, use(kernel_is_evaluation(), f, inputs(j), left(j)))
    summed = under(lambda term: sum_over(j, n, term(j)), each)
    so_far = hypothesis("The induction hypothesis", predicts(layer, Op))
    after = equal(T(layer + 1, f), -Phi(f) * Op - r(layer) * attended(f, left))
    after = derive(after, use(recursion_alone(), layer, f), so_far)
    stepped = derive(predicts(layer + 1, Op + r(layer) * sections(left)), after, summed)
    return generalise(layer, Op, discharge(so_far, stepped))


@lemma("thm-3.1")
def layers_descend():
    """At every depth, the prediction is the iterate of gradient descent at the query"""
    so_far = hypothesis("The induction hypothesis", predicts(layer, iterate(layer)))
    stepped = use(induction_step(), layer, iterate(layer), given=[so_far])
    after = derive(predicts(layer + 1, iterate(layer + 1)), stepped, use(descent_step(), layer))
    base = derive(predicts(0, iterate(0)), parts(first_layer())[1], DESCENT)
    step = generalise(layer, discharge(so_far, after))
    return induct(for_all(layer, so_far.statement), base, step)


matching_step = mapping(layer, 2 * eta(layer) / grad_length(normalised(layer)))


@lemma
def theorem_3_1():
    """The layers perform gradient descent, and some steps make it that of Eq. 22"""
    steps = hypothesis(
        "The steps match Eq. 22", for_all(layer, equal(r(layer), matching_step(layer)))
    )
    same = for_all(layer, equal(iterate(layer), normalised(layer)))
    same = induct(same, DESCENT, EQ_22, STEEPEST, steps)
    as_printed = derive(for_all(layer, predicts(layer, normalised(layer))), layers_descend(), same)
    return together(layers_descend(), discharge(steps, as_printed))


ONE_PAIR = {n: 1, FIELDS: 1, RKHS: 1}
"""A small model, since a statement about every depth is evaluated up to a hundred layers."""

MATCHING_STEPS = ONE_PAIR | {r: matching_step}
AFTER_ONE_LAYER = ONE_PAIR | {layer: 1, Op: r(0) * sections(outputs)}

scalar_features = unknown("φ_x", f, rows=RKHS)
SCALAR_OUTPUTS = define("Every output is a multiple of v′", {Phi(f): w * scalar_features(f).T})


@lemma
def scalar_descent():
    """With scalar outputs, the prediction is the iterate of functional gradient descent"""
    value = inner(scalar_features(f), iterate(layer))
    statement = for_all(layer, f, equal(T(layer, f), -value * w))
    return derive(statement, layers_descend(), SCALAR_OUTPUTS)


@lemma
def one_order():
    """Where a block is self-adjoint, the two orders of κ's arguments agree"""
    agree = implies(equal(kappa(f, g).T, kappa(f, g)), equal(app_d.kappa_D(f, g), kappa(f, g)))
    return derive(for_all(f, g, agree), app_d.ORDER_OF_D, KERNEL)
