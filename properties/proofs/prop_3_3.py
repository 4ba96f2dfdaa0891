"""Prop 3.3 with no inverse, by the classical bound for gradient descent on a convex quadratic.

The inputs are fixed, and 𝔼 is the mean over the outputs.
"""

from ictheory.proof import (
    at_most,
    blocks,
    define,
    derive,
    discharge,
    equal,
    for_all,
    hypothesis,
    identity,
    implies,
    induct,
    inner,
    lemma,
    mapping,
    operators,
    parts,
    squared_norm,
    together,
    trace,
    unknown,
    use,
    zero,
)

from . import app_d, app_f
from .app_f import CONTRACTS, INVERTIBLE, POWERS, SMALL_STEP, one_layer, power, powers
from .window import (
    COLUMNS,
    FIELDS,
    GRAM,
    RKHS,
    STACKS,
    K,
    Phi,
    U,
    at_context,
    delta,
    f,
    g,
    kappa,
    layer,
    nu,
    slot,
    v,
)

[target] = operators("u", FIELDS, 1)
integrand = unknown("g", U, target)
mean = unknown("𝔼", integrand)
covariance = blocks([K, nu], [nu.T, kappa(f, f)])

# The outputs Φξ have the second moments 𝕂, if ξ is white noise. Here 𝒪 has three dimensions.
_basis = operators("ξ₁, ξ₂, ξ₃", RKHS, 1)
_WHITE_NOISE = dict(zip(_basis, ([1, 0, 0], [0, 1, 0], [0, 0, 1]), strict=True))
_WHITE_NOISE[mean] = mapping(integrand, sum(integrand(at_context * x, Phi(f) * x) for x in _basis))
_WHITE_NOISE |= {K: at_context * at_context.T, nu: at_context * Phi(f).T}
_WHITE_NOISE[kappa] = mapping(f, g, Phi(f) * Phi(g).T)

weights = unknown("W", layer, rows=STACKS, columns=FIELDS)
PREDICTOR = define(
    "The layers' predictor",
    {weights(0): 0, weights(layer + 1): weights(layer) + delta * (nu - K * weights(layer))},
)


class Readout:
    """The task of predicting `operator`* u from the context's outputs, by a linear rival V*Û."""

    def __init__(self, operator, moments, *, names):
        self.operator, width = operator, operator.shape[1]
        rival, probe, risk, potential = names.split()
        [V], [B] = operators(rival, STACKS, width), operators(probe, COLUMNS, width)
        self.rival, self.risk, self.potential = V, unknown(risk, V), unknown(potential, layer, V)
        moment = mean(mapping(U, target, squared_norm(B.T * blocks([U], [target]))))
        self.second_moments = hypothesis(
            moments, for_all(B, equal(moment, inner(B, covariance * B))), example=_WHITE_NOISE
        )
        wanted = target if operator == identity(FIELDS) else operator.T * target
        error = mean(mapping(U, target, squared_norm(wanted - V.T * U)))
        self.mean_square = define("The risk of a linear predictor", {self.risk(V): error})
        self.gap = self.layers(layer) - V
        self.excess = layer * delta * (self.risk(self.layers(layer)) - self.risk(V))
        value = self.excess + squared_norm(self.gap)
        self.definition = define("The potential", {self.potential(layer, V): value})

    def read(self, x):
        """x times the operator. An identity is left out."""
        return x if self.operator == identity(FIELDS) else x * self.operator

    def layers(self, depth):
        return self.read(weights(depth))

    def decrease(self):
        """What a layer takes from the potential. With a small step, no term is negative."""
        slope = K * self.layers(layer) - self.read(nu)
        return [
            layer * delta**2 * squared_norm(slope),
            (layer + 1) * delta**2 * inner(slope, one_layer * slope),
            delta * inner(self.gap, K * self.gap),
        ]


WHOLE = Readout(identity(FIELDS), "The outputs have the covariance κ", names="V B ℛ Ψ")
"""The whole output. The norms of operators are then Hilbert-Schmidt norms."""

ALONG = Readout(v, "Eq. 10, in every direction", names="a y ℛ_v Ψ_v")
"""Its coordinate along v. Every norm is then that of a vector."""


@lemma("def-3.2")
def risk_is_quadratic(task):
    """The second moments give the risk of every linear predictor"""
    V, out = task.rival, task.operator
    prior = trace(kappa(f, f)) if task is WHOLE else inner(out, kappa(f, f) * out)
    value = prior - 2 * inner(V, task.read(nu)) + inner(V, K * V)
    moment = use(task.second_moments, blocks([-V], [out]))
    return derive(for_all(V, equal(task.risk(V), value)), task.mean_square, moment)


@lemma
def risks():
    """The second moments give the risk of a linear predictor, of an output or of a coordinate"""
    return together(risk_is_quadratic(WHOLE), risk_is_quadratic(ALONG))


@lemma("prop-3.3")
def prediction_is_linear():
    """The prediction is a linear function of the context's outputs"""
    summed = for_all(layer, equal(weights(layer).T, delta * nu.T * powers(layer)))
    summed = induct(summed, PREDICTOR, POWERS, app_f.neumann_sum(), app_d.positive_gram())
    statement = for_all(layer, equal(-slot(layer), weights(layer).T * U))
    return derive(statement, summed, parts(app_f.slot_sum())[1])


@lemma("prop-3.3")
def potential_falls(task):
    """The identity behind the rate"""
    V = task.rival
    falls = equal(task.potential(layer, V) - task.potential(layer + 1, V), sum(task.decrease()))
    facts = task.definition, risk_is_quadratic(task), PREDICTOR, GRAM
    return derive(for_all(layer, V, falls), *facts)


def bound_on_the_risk(task):
    V, size = task.rival, squared_norm(task.rival)
    start = derive(equal(task.potential(0, V), size), task.definition, PREDICTOR)
    facts = start, use(potential_falls(task), layer, V), SMALL_STEP, app_d.positive_gram()
    bounded = for_all(layer, at_most(task.potential(layer, V), size))
    bounded = induct(bounded, *facts, squares=task.decrease())
    rate = for_all(layer, V, at_most(task.excess, size))
    rate = derive(rate, use(bounded, layer), task.definition, squares=[squared_norm(task.gap)])
    return together(prediction_is_linear(), rate)


@lemma
def proposition_3_3():
    """After ℓ layers, the risk exceeds that of a linear predictor by at most its squared
    Hilbert-Schmidt norm over ℓδ"""
    return bound_on_the_risk(WHOLE)


@lemma
def along_one_direction():
    """That bound holds for each coordinate of the output, with no condition on traces"""
    return bound_on_the_risk(ALONG)


@lemma
def excess_is_the_distance():
    """The risk above that of the best linear predictor is the mean square distance from it"""
    V, nothing = WHOLE.rival, zero(FIELDS, FIELDS)
    distance = mean(mapping(U, target, squared_norm(weights(layer).T * U - V.T * U)))
    excess = equal(distance, WHOLE.risk(weights(layer)) - WHOLE.risk(V))
    moment = use(WHOLE.second_moments, blocks([weights(layer) - V], [nothing]))
    facts = moment, risk_is_quadratic(WHOLE), app_d.positive_gram()
    return derive(for_all(layer, V, implies(equal(K * V, nu), excess)), *facts)


@lemma
def scalar_bound():
    """The bound of Prop 3.3 holds for one scalar output"""
    return along_one_direction()


# Where K̂ has a bounded inverse, the best linear predictor has a formula, and so has the error.

[best] = operators("V̂", STACKS, FIELDS)
BLUP = define("The BLUP's weights", {best: K**-1 * nu})


@lemma
def normal_equations():
    """A linear predictor whose error is uncorrelated with Û is the best linear predictor"""
    V, [other] = WHOLE.rival, operators("V′", STACKS, FIELDS)
    least = implies(equal(K * V, nu), at_most(WHOLE.risk(V), WHOLE.risk(other)))
    facts = risk_is_quadratic(WHOLE), app_d.positive_gram()
    return derive(for_all(V, other, least), *facts, squares=[inner(other - V, K * (other - V))])


@lemma("app-f-blup")
def blup_formula():
    """The BLUP's weights give ν*K̂⁻¹Û"""
    return derive(equal(best.T * U, nu.T * K**-1 * U), BLUP, INVERTIBLE, GRAM)


@lemma
def best_linear_predictor():
    """No linear predictor has a smaller risk than ν*K̂⁻¹Û"""
    least = use(normal_equations(), best, WHOLE.rival, given=[BLUP, INVERTIBLE])
    return together(blup_formula(), derive(for_all(WHOLE.rival, least.statement), least))


@lemma
def exact_error():
    """Where K̂ is invertible, the prediction less the BLUP is known exactly"""
    error = equal(-slot(layer) - best.T * U, -nu.T * power(layer) * K**-1 * U)
    return derive(for_all(layer, error), app_f.slot_at_depth(), blup_formula())


@lemma
def geometric_rate():
    """Where K̂ is bounded below, the prediction tends geometrically to the best linear one"""
    falls = use(discharge(CONTRACTS, app_f.powers_fall()), given=[app_f.contraction()])
    return together(exact_error(), falls, parts(best_linear_predictor())[1])
