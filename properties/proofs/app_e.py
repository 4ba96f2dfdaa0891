"""Appendix E: the proof of Thm 3.1."""

from ictheory.proof import (
    all_of,
    blocks,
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
    operators,
    parts,
    together,
    unknown,
    use,
)

from . import app_d
from .app_d import EQ_22, ORDER_OF_D, STEEPEST, Op, eta, gradient, kappa_D, multiplier, normalised
from .window import (
    COLUMNS,
    CROSS,
    FIELDS,
    GRAM,
    KERNEL,
    MASK,
    RKHS,
    STACKS,
    TRANSFORMER,
    F,
    K,
    M,
    Phi,
    U,
    at_context,
    f,
    g,
    inputs,
    kappa,
    layer,
    nu,
    outputs,
    r,
    slot,
    v,
)

iterate, slots = unknown("O", layer, rows=RKHS), unknown("𝒯̂", layer, rows=STACKS)
DESCENT = define(
    "Gradient descent",
    {iterate(0): 0, iterate(layer + 1): iterate(layer) - r(layer) / 2 * gradient(iterate(layer))},
)
SLOTS = define(
    "The slots of the queries fⱼ, stacked",
    {slots(0): 0, slots(layer + 1): slots(layer) - r(layer) * K * outputs(layer)},
)


@lemma
def attention_of_eq_5():
    """The update of Eq. 5 is V M H*"""
    [values], [weights] = operators("Y", 2, COLUMNS), operators("H", COLUMNS, COLUMNS)
    update = equal((weights * M * values.T).T, values * M * weights.T)
    return derive(for_all(values, weights, update), MASK)


@lemma
def descent_step():
    """A step of gradient descent, in closed form"""
    now = iterate(layer)
    step = equal(iterate(layer + 1), now + r(layer) * at_context.T * (U - at_context * now))
    return derive(for_all(layer, step), DESCENT, app_d.descent_direction())


@lemma
def inputs_stay():
    """The inputs never change"""
    return induct(for_all(layer, equal(inputs, blocks([F], [f]))), *TRANSFORMER)


@lemma
def any_layer():
    """Any layer, written out"""
    step = r(layer)
    context = equal(outputs(layer + 1), outputs(layer) - step * K * outputs(layer))
    query = equal(slot(layer + 1), slot(layer) - step * nu.T * outputs(layer))
    facts = use(inputs_stay(), layer), *TRANSFORMER, GRAM, CROSS
    return derive(for_all(layer, all_of(context, query)), *facts)


@lemma
def first_layer():
    """The window, and the first layer"""
    before = equal(outputs(0), U), equal(slot(0), 0)
    start = derive(all_of(*before), *TRANSFORMER)
    after = equal(outputs(1), U - r(0) * K * U), equal(slot(1), -r(0) * nu.T * U)
    return derive(all_of(*before, *after), start, use(any_layer(), 0))


@lemma
def residuals_stacked():
    """The context's outputs are their labels plus their slots"""
    statement = for_all(layer, equal(outputs(layer), U + slots(layer)))
    return induct(statement, first_layer(), use(any_layer(), layer), SLOTS)


[pick] = operators("E_j", FIELDS, STACKS)
IS_AN_INPUT = hypothesis(
    "The query is the context's j-th input",
    equal(Phi(f), pick * at_context),
    example={Phi: mapping(f, pick * at_context)},
)


@lemma
def context_holds_the_residuals():
    """Each context output is its label plus the slot of its input"""
    facts = first_layer(), use(any_layer(), layer), SLOTS, IS_AN_INPUT, GRAM, CROSS
    stacked = induct(for_all(layer, equal(slot(layer), pick * slots(layer))), *facts)
    statement = for_all(layer, equal(pick * outputs(layer), pick * U + slot(layer)))
    return derive(statement, stacked, residuals_stacked())


@lemma
def slot_recursion():
    """A recursion for the slots alone"""
    weighted = r(layer) * (U + slots(layer))
    query = equal(slot(layer + 1), slot(layer) - nu.T * weighted)
    context = equal(slots(layer + 1), slots(layer) - K * weighted)
    facts = use(any_layer(), layer), residuals_stacked(), SLOTS
    return derive(for_all(layer, all_of(query, context)), *facts)


def predicts(depth, operator):
    """The slot is minus this operator's value, at the query and at each context input."""
    return all_of(
        equal(slot(depth), -Phi(f) * operator), equal(slots(depth), -at_context * operator)
    )


@lemma
def induction_step():
    """If the slots are those of O, the next ones are those of a step from O"""
    stepped = Op + r(layer) * at_context.T * (U - at_context * Op)
    statement = implies(predicts(layer, Op), predicts(layer + 1, stepped))
    return derive(for_all(layer, Op, statement), use(slot_recursion(), layer), GRAM, CROSS)


@lemma
def theorem_3_1():
    """At every depth the slot is minus the iterate of gradient descent, at the query"""
    so_far = hypothesis("The induction hypothesis", predicts(layer, iterate(layer)))
    stepped = use(induction_step(), layer, iterate(layer), given=[so_far])
    after = derive(predicts(layer + 1, iterate(layer + 1)), stepped, descent_step())
    base = derive(predicts(0, iterate(0)), first_layer(), DESCENT, SLOTS)
    step = generalise(layer, discharge(so_far, after))
    every_depth = induct(for_all(layer, so_far.statement), base, step)
    at_query = for_all(layer, equal(slot(layer), -Phi(f) * iterate(layer)))
    return together(derive(at_query, every_depth), app_d.it_is_the_gradient())


STEPS_OF_EQ_22 = define(
    "The steps that match Eq. 22", {r(layer): eta(layer) / multiplier(normalised(layer))}
)


@lemma
def with_unit_directions():
    """Some steps give the descent of Eq. 22, whose unit directions are the steepest"""
    facts = descent_step(), DESCENT, EQ_22, STEPS_OF_EQ_22, STEEPEST, app_d.RESIDUAL
    same = induct(for_all(layer, equal(iterate(layer), normalised(layer))), *facts)
    at_query = for_all(layer, equal(slot(layer), -Phi(f) * normalised(layer)))
    steepest = discharge(app_d.NOT_STATIONARY, app_d.steepest_direction())
    return together(
        derive(at_query, parts(theorem_3_1())[0], same),
        generalise(Op, steepest),
        app_d.it_descends(),
    )


scalar_features = unknown("φ_x", f, rows=RKHS)
SCALAR_OUTPUTS = define("Every output is a multiple of v", {Phi(f): v * scalar_features(f).T})


@lemma
def scalar_descent():
    """With scalar outputs, the slot is minus the iterate of functional gradient descent"""
    descends, is_the_gradient = parts(theorem_3_1())
    value = inner(scalar_features(f), iterate(layer))
    statement = for_all(layer, equal(slot(layer), -value * v))
    return together(derive(statement, descends, SCALAR_OUTPUTS), is_the_gradient)


@lemma
def one_order():
    """Where a block is self-adjoint, the two orders of κ's arguments agree"""
    agree = implies(equal(kappa(f, g).T, kappa(f, g)), equal(kappa_D(f, g), kappa(f, g)))
    return derive(for_all(f, g, agree), ORDER_OF_D, KERNEL)
