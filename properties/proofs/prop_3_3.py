"""Prop 3.3 in any dimension. K̂ need have no inverse, and the BLUP need not be bounded."""

from ictheory.proof import (
    Chain,
    all_of,
    at_most,
    below,
    blocks,
    cite,
    define,
    derive,
    discharge,
    entry,
    equal,
    exists,
    expectation,
    for_all,
    gaussian,
    generalise,
    hypothesis,
    identity,
    implies,
    invertible,
    lemma,
    mapping,
    operators,
    parts,
    random_variable,
    squared_norm,
    tends_to,
    together,
    trace,
    under,
    unknown,
    use,
    witness,
    zero,
)
from ictheory.proof.library.powers import geometric_sum

from . import app_f, errors
from .app_f import (
    CROSS,
    DEEP,
    GRAM,
    ONE,
    STACKS,
    F,
    K,
    U,
    at_context,
    delta,
    nu,
    one_layer,
)
from .errors import SMALL_STEP, V, c, m, missed, t, unlearnt, weights
from .window import FIELDS, KERNEL, Phi, f, kappa, layer

COLUMNS = STACKS, FIELDS
"""The n + 1 fields of a row: the context's, and then the query's."""

[point] = operators("x", COLUMNS, 1)
covariance = blocks([K, nu], [nu.T, kappa(f, f)])
COVARIANCE = GRAM, CROSS, KERNEL
drawn = gaussian("U", covariance)
observed, target = entry(drawn, 1), entry(drawn, 2)
prediction = -DEEP.negated(m, f, F, observed)

loss, risk = unknown("ℒ", m, F, f), unknown("ℛ", V, F, f)
LOSS = define(
    "Eq. 9 for κ-Gaussian outputs, given the inputs",
    {loss(m, F, f): expectation(squared_norm(target - prediction))},
)
RISK = define(
    "That loss for the linear predictor V*Û",
    {risk(V, F, f): expectation(squared_norm(target - V.T * observed))},
)


@lemma("def-3.2")
def second_moments():
    """The mean square of any linear function of κ-Gaussian outputs"""
    [B], [X] = operators("B", FIELDS, FIELDS), operators("X", COLUMNS, FIELDS)
    root = blocks([at_context], [Phi(f)])
    factored = derive(equal(covariance, root * root.T), *COVARIANCE)
    positive = derive(at_most(0, covariance), factored, squares=[root * root.T])
    moment = equal(expectation(squared_norm(X.T * drawn)), trace(X.T * covariance * X))
    moment = use(derive(for_all(X, moment), positive), blocks([-V], [B]))
    value = squared_norm(Phi(f).T * B - at_context.T * V)
    statement = equal(expectation(squared_norm(B.T * target - V.T * observed)), value)
    return generalise(B, V, derive(statement, moment, *COVARIANCE))


@lemma
def risk_of_a_linear_predictor():
    """The risk of a linear predictor, from the second moments of the outputs"""
    moment = use(second_moments(), identity(FIELDS), V)
    return generalise(V, derive(equal(risk(V, F, f), squared_norm(missed(V))), moment, RISK))


@lemma("prop-3.3")
def prediction_is_linear():
    """The prediction is a bounded linear function of the context's outputs"""
    summed = use(parts(app_f.sum_of_outputs())[1], m)
    return generalise(m, U, derive(equal(-DEEP.T(m, f), weights(m).T * U), summed))


def mean_square_from(other):
    """𝔼‖other − the prediction‖², with the prediction written by its weights."""
    context = entry(point, 1)
    predictions = -DEEP.negated(m, f, F, context), weights(m).T * context
    same = equal(*(squared_norm(other - each) for each in predictions))
    same = derive(same, use(prediction_is_linear(), m, context))
    return under(lambda error: expectation(error(drawn)), generalise(point, same))


@lemma("prop-3.3")
def loss_of_the_layers():
    """The loss of m layers is the risk of their weights"""
    facts = (
        LOSS,
        mean_square_from(entry(point, 2)),
        use(second_moments(), identity(FIELDS), weights(m)),
    )
    return generalise(m, derive(equal(loss(m, F, f), squared_norm(missed(weights(m)))), *facts))


@lemma("prop-3.3")
def loss_is_near():
    """The root of the layers' loss is at most that of V's, plus that of what is left of V"""
    facts = use(loss_of_the_layers(), m), use(risk_of_a_linear_predictor(), V)
    values = V, m, loss(m, F, f), risk(V, F, f)
    return generalise(V, m, use(errors.error_is_bounded(), *values, given=facts))


def risk_is_positive():
    size = squared_norm(missed(V))
    return derive(at_most(0, risk(V, F, f)), use(risk_of_a_linear_predictor(), V), squares=[size])


@lemma("prop-3.3")
def limit_given_the_inputs():
    """In the limit, the layers do as well as every bounded linear predictor"""
    values = mapping(m, loss(m, F, f)), risk(V, F, f), mapping(m, squared_norm(unlearnt(m)))
    facts = risk_is_positive(), use(loss_is_near(), V), use(errors.unlearnt_vanishes(), V)
    return generalise(V, use(errors.limit_of_near(), *values, given=facts))


IS_THE_BLUP = hypothesis("V is the BLUP", equal(K * V, nu))
distance = expectation(squared_norm(V.T * observed - prediction))


@lemma("prop-3.3")
def distance_from_the_blup():
    """The mean square distance from the BLUP is what is left of it"""
    gap = use(use(errors.error_above_the_best(), V, given=[IS_THE_BLUP]), m)
    moment = use(second_moments(), zero(FIELDS, FIELDS), weights(m) - V)
    shown = (
        Chain("The distance", distance)
        .equals(moment.statement.parts[0], mean_square_from(V.T * entry(point, 1)))
        .equals(moment.statement.parts[1], moment)
        .equals(squared_norm(unlearnt(m)), gap)
        .theorem()
    )
    return generalise(V, discharge(IS_THE_BLUP, generalise(m, shown)))


@lemma("prop-3.3")
def prediction_tends_to_the_blup():
    """If the BLUP is bounded, the prediction tends to it in mean square"""
    a, b = unknown("a", m), unknown("b", m)
    given = all_of(for_all(m, equal(a(m), b(m))), tends_to(m, b(m), 0))
    alike = derive(for_all(a, b, implies(given, tends_to(m, a(m), 0))))
    same = use(distance_from_the_blup(), V, given=[IS_THE_BLUP])
    values = mapping(m, distance), mapping(m, squared_norm(unlearnt(m)))
    limit = use(alike, *values, given=[same, use(errors.unlearnt_vanishes(), V)])
    return generalise(V, discharge(IS_THE_BLUP, limit))


# The mean over the windows. The n + 1 inputs are one random vector, of any law.

window = random_variable("F", point)
rival, integrand = unknown("V", F, f, rows=STACKS, columns=FIELDS), unknown("g", m, point)
MEANS_CONVERGE = cite(
    "Dominated convergence, for means",
    "Rudin, Real and Complex Analysis, 3rd edition, Theorem 1.34, for an integrable first term",
    for_all(
        integrand,
        implies(
            all_of(
                for_all(point, m, at_most(0, integrand(m, point))),
                for_all(point, m, at_most(integrand(m, point), integrand(0, point))),
                for_all(point, tends_to(m, integrand(m, point), 0)),
            ),
            tends_to(m, expectation(integrand(m, window)), 0),
        ),
    ),
    scope="any",
)
ALWAYS_SMALL = hypothesis("The step suits every window", for_all(F, SMALL_STEP.statement))


def at_window(term, x):
    """A term in F̂, f and V, at the inputs x and the rival's weights for them."""
    inputs = entry(x, 1), entry(x, 2)
    return mapping(F, f, V, term)(*inputs, rival(*inputs))


def at_every_window(fact):
    """A fact about F̂, f and all V, at the inputs `point` and the rival's weights for them."""
    inputs = entry(point, 1), entry(point, 2)
    small = use(ALWAYS_SMALL, inputs[0])
    general = generalise(F, f, discharge(SMALL_STEP, fact))
    return use(use(general, *inputs, given=[small]), rival(*inputs))


@lemma("prop-3.3")
def limit_in_the_mean():
    """The same holds of Eq. 9 itself, against any bounded linear predictor for each window"""
    terms = loss(m, F, f), risk(V, F, f), squared_norm(unlearnt(m))
    value, least, left = (expectation(at_window(term, window)) for term in terms)
    sign, dominated = parts(use(at_every_window(errors.unlearnt_is_dominated()), m))
    facts = [generalise(point, m, each) for each in (sign, dominated)]
    facts.append(generalise(point, at_every_window(errors.unlearnt_vanishes())))
    limit = use(MEANS_CONVERGE, mapping(m, point, at_window(terms[2], point)), given=facts)

    weighted = hypothesis("t is positive", below(0, t))
    near = use(at_every_window(loss_is_near()), m, t, given=[weighted])
    near = derive(errors.near(value, least, left).parts[1], generalise(point, near))
    near = generalise(m, t, discharge(weighted, near))
    positive = generalise(F, f, V, risk_is_positive())
    facts = derive(at_most(0, least), positive), near, limit
    shown = use(errors.limit_of_near(), mapping(m, value), least, mapping(m, left), given=facts)
    return generalise(rival, shown)


def with_finite_traces(theorem):
    """Ask outright that Φ̂ and Φ be Hilbert-Schmidt, from which the other conditions follow."""
    sizes = squared_norm(at_context), squared_norm(Phi(f))
    sizes += tuple(at_window(size, point) for size in sizes)
    finite = derive(for_all(F, f, point, all_of(*(at_most(0, size) for size in sizes))))
    unused = hypothesis("Both have a finite norm", finite.statement)
    return use(discharge(unused, theorem), given=[finite])


@lemma
def proposition_3_3():
    """With depth, the prediction tends to the best linear predictor"""
    linear = use(prediction_is_linear(), m)
    is_linear = for_all(U, equal(-DEEP.T(m, f), V.T * U))
    is_linear = generalise(m, witness(exists(V, is_linear), weights(m), linear))
    given_inputs = together(limit_given_the_inputs(), prediction_tends_to_the_blup())
    in_the_mean = discharge(ALWAYS_SMALL, limit_in_the_mean())
    return with_finite_traces(together(is_linear, discharge(SMALL_STEP, given_inputs), in_the_mean))


@lemma
def rate():
    """The loss exceeds the BLUP's by at most its squared operator norm, times a trace"""
    bounded = hypothesis("‖V‖² ≤ c", at_most(V * V.T, c * ONE))
    gap = use(use(errors.error_above_the_best(), V, given=[IS_THE_BLUP]), m)
    excess = loss(m, F, f) - risk(V, F, f)
    facts = use(loss_of_the_layers(), m), use(excess_risk(), V, weights(m), given=[IS_THE_BLUP])
    left = derive(
        equal(excess, squared_norm(unlearnt(m))),
        *facts,
        gap,
        use(risk_of_a_linear_predictor(), weights(m)),
    )
    above = use(use(errors.unlearnt_is_bounded(), V, c, given=[bounded]), m)
    total = trace(K * one_layer ** (2 * m))
    same = derive(equal(trace(errors.remaining(m)), total), GRAM)
    shown = derive(at_most(excess, c * total), left, above, same)
    return generalise(V, c, discharge(IS_THE_BLUP, discharge(bounded, generalise(m, shown))))


[other] = operators("V′", STACKS, FIELDS)


@lemma("thm-f.1")
def excess_risk():
    """The risk of a linear predictor, above that of one whose error is uncorrelated with Û"""
    risks = (use(risk_of_a_linear_predictor(), each) for each in (V, other))
    excess = equal(risk(other, F, f) - risk(V, F, f), squared_norm(at_context.T * (V - other)))
    return derive(for_all(V, other, implies(equal(K * V, nu), excess)), *risks, GRAM, CROSS)


@lemma
def normal_equations():
    """A linear predictor whose error is uncorrelated with Û is the best linear predictor"""
    least = implies(equal(K * V, nu), at_most(risk(V, F, f), risk(other, F, f)))
    square = squared_norm(at_context.T * (V - other))
    return derive(for_all(V, other, least), use(excess_risk(), V, other), squares=[square])


INVERTIBLE = hypothesis("K̂ has a bounded inverse", invertible(K))


@lemma
def best_linear_predictor():
    """No linear predictor has a smaller risk than ν*K̂⁻¹Û"""
    best = K**-1 * nu
    formula = derive(for_all(U, equal(best.T * U, nu.T * K**-1 * U)), INVERTIBLE, GRAM)
    least = use(normal_equations(), best, V, given=[INVERTIBLE])
    return together(formula, generalise(V, least))


@lemma("prop-3.3")
def exact_error():
    """Where K̂ is invertible, the prediction less the BLUP is known exactly"""
    error = -DEEP.T(layer, f) - nu.T * K**-1 * U
    statement = for_all(layer, equal(error, -nu.T * one_layer**layer * K**-1 * U))
    geometric = parts(use(geometric_sum(STACKS), one_layer, layer))[1]
    S, Q = operators("S, Q", STACKS, STACKS)
    solved = implies(equal(delta * S * K, ONE - Q), equal(delta * S, K**-1 - Q * K**-1))
    solved = derive(for_all(S, Q, solved), INVERTIBLE)
    solved = use(solved, app_f.powers(layer), one_layer**layer, given=[geometric])
    return derive(statement, use(parts(app_f.sum_of_outputs())[1], layer), solved)


@lemma
def scalar_limit():
    """The limit of Prop 3.3 holds for every kernel, and so where the outputs lie on a line"""
    return limit_given_the_inputs()
