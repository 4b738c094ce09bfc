"""Questions on interactions."""

from math import exp

import oddsguide as og
from scripts.common.formatting import show
from scripts.questions import Choice, Draw, Problem, numeric, written
from scripts.questions.bank.categorical_predictors import added, signed
from scripts.questions.working import Written, any_of, ways_to_exp_of_line, ways_to_odds_ratio, ways_to_ratio

# An event and two dummies.
CROSSED = [
    ("a customer renews", "discount", "student"),
    ("a patient recovers", "treated", "smoker"),
    ("a visitor buys", "advert", "phone"),
    ("a seed sprouts", "watered", "shade"),
]
# An event, as a noun and as a verb, the two groups compared, the baseline place, and the other place.
PLACES = [
    ("buying", "bought", "shoppers given a coupon", "other shoppers", "the town shop", "the airport shop"),
    ("passing", "passed", "tutored students", "other students", "the day class", "the evening class"),
    ("sprouting", "sprouted", "soaked seeds", "dry seeds", "the field", "the greenhouse"),
]
# An event, a dummy, and the people for whom it is 1 and 0.
BY_AGE = [
    ("a patient recovers", "treated", "treated patients", "untreated patients"),
    ("a customer renews", "discount", "customers with a discount", "customers without one"),
    ("a person votes", "reminded", "people who were reminded", "people who were not"),
]


def ways_to_odds_ratio_at(x: float, dummy: float, other: float, product: float) -> list[Written]:
    """Add only the terms that the dummy changes, or divide its odds by the baseline's. `x` is the other predictor."""
    with_dummy = any_of(ways_to_exp_of_line(dummy, (other, x), (product, x)))
    return [*ways_to_exp_of_line(dummy, (product, x)), with_dummy / written(other * x).exp()]


@numeric("odds-ratio-with-interaction", "two-categories")
def odds_ratio_with_interaction(draw: Draw) -> Problem:
    event, first, second = draw.pick("setting", CROSSED)
    b1, b2, b3 = draw.number("b1", 0.3, 1.4, 0.1), signed(draw, "b2", 0.2, 1, 0.1), signed(draw, "b3", 0.2, 0.9, 0.1)
    on = draw.pick("on", [1, 1, 1, 0])
    total = b1 + b3 * on
    return Problem(
        prompt=f"A model for the log odds that {event} has two dummies. The coefficients are {show(b1)} for “{first}”, "
        f"{show(b2)} for “{second}” and {show(b3)} for their product. What is the odds ratio for "
        f"{first} = 1 against {first} = 0, when {second} = {on}?",
        answer=exp(total),
        routes=ways_to_odds_ratio_at(on, b1, b2, b3),
        kind="number",
        places=2,
        hint=f"Which terms change when {first} goes from 0 to 1?",
        steps=[
            f"The product switches on as well, so the log odds change by {added(b1, b3)} = {show(total)}."
            if on
            else f"The product stays at 0, so the log odds change by {show(total)}.",
            f"The odds ratio is exp({show(total)}) = {show(exp(total), '.2f')}.",
        ],
        mistakes={
            f"That is the odds ratio when {second} = {1 - on}.": exp(b1 + b3 * (1 - on)),
            "That is the ratio of the two odds ratios.": exp(b3),
            f"Leave out the coefficient for {second}: it is the same on both sides.": exp(total + b2),
            "That is the change in log odds. Now take exp.": total,
        },
    )


@numeric("ratio-of-odds-ratios", "two-categories")
def ratio_of_odds_ratios(draw: Draw) -> Problem:
    event, did, group, others, baseline, place = draw.pick("setting", PLACES)
    # Yeses out of 100: the group and the others in the baseline place, then in the other place.
    a, c = draw.whole("a", 35, 75, 5), draw.whole("c", 20, 50, 5)
    e, g = draw.whole("e", 35, 80, 5), draw.whole("g", 20, 50, 5)
    draw.require(a > c and e > g)
    below, above = (og.odds(top / 100) / og.odds(bottom / 100) for top, bottom in ((a, c), (e, g)))
    answer = float(above / below)
    draw.require(abs(answer - round(answer)) > 0.01)
    ways = [any_of(ways_to_odds_ratio(top, 100 - top, bottom, 100 - bottom)) for top, bottom in ((e, g), (a, c))]
    return Problem(
        prompt=f"In {baseline}, {a} of 100 {group} {did}, and so did {c} of 100 {others}. In {place}, it was {e} of "
        f"100 and {g} of 100. A model of {event} has a dummy for {group}, a dummy for {place}, and their product. "
        "What is exp of the product's coefficient?",
        answer=answer,
        routes=ways_to_ratio(*ways),
        kind="number",
        places=2,
        hint="It is a ratio of odds ratios. Find the odds ratio in each place first.",
        steps=[
            f"In {baseline}, the odds ratio is ({a} ÷ {100 - a}) ÷ ({c} ÷ {100 - c}) = {show(below, '.4f')}.",
            f"In {place}, it is ({e} ÷ {100 - e}) ÷ ({g} ÷ {100 - g}) = {show(above, '.4f')}.",
            f"Divide by the baseline's: {show(above, '.4f')} ÷ {show(below, '.4f')} = {show(answer, '.2f')}.",
        ],
        mistakes={
            f"That is upside down. The baseline is {baseline}, so its odds ratio goes underneath.": 1 / answer,
            f"That is the odds ratio in {place}. Divide it by the one in {baseline}.": above,
            "That compares the two risk ratios. Use odds ratios.": (e / g) / (a / c),
            "Divide the two odds ratios, rather than subtracting.": above - below,
        },
    )


@numeric("odds-ratio-at-a-value", "centring")
def odds_ratio_at_a_value(draw: Draw) -> Problem:
    event, dummy, group, others = draw.pick("setting", BY_AGE)
    b1, b2 = draw.number("b1", 0.3, 1.1, 0.1), signed(draw, "b2", 0.01, 0.06)
    b3 = signed(draw, "b3", 0.01, 0.03)
    centre, age = draw.whole("centre", 40, 50, 5), draw.whole("age", 25, 70, 5)
    years = age - centre
    total = b1 + b3 * years
    draw.require(years != 0 and abs(total) > 0.05)
    return Problem(
        prompt=f"A model for the log odds that {event} uses age centred at {centre}. The coefficients are {show(b1)} "
        f"for the dummy “{dummy}”, {show(b2)} for centred age and {show(b3)} for their product. At age {age}, what "
        f"is the odds ratio comparing {group} with {others}?",
        answer=exp(total),
        routes=ways_to_odds_ratio_at(years, b1, b2, b3),
        kind="number",
        places=2,
        hint="Centre the age first. Then ask which terms change when the dummy goes from 0 to 1.",
        steps=[
            f"The centred age is {age} − {centre} = {show(years)}, so the product adds {show(b3 * years)}.",
            f"The log odds ratio is {added(b1, b3 * years)} = {show(total)}.",
            f"The odds ratio is exp({show(total)}) = {show(exp(total), '.2f')}.",
        ],
        mistakes={
            f"That is the odds ratio at age {centre}. Add the product's part.": exp(b1),
            f"The model uses centred age, so subtract {centre} first.": exp(b1 + b3 * age),
            "Leave out the term for age itself: it is the same on both sides.": exp(total + b2 * years),
            "That is the log odds ratio. Now take exp.": total,
        },
    )


interaction_formula_code = Choice(
    "interaction-formula-code",
    "fit",
    prompt="Fill in the blank so that the odds ratio for `dose` can differ between smokers and non-smokers: "
    '`smf.logit("recovered ~ ____", data)`.',
    hint="You need both predictors and their product.",
    right=("`dose * smoker`", "The star is short for `dose + smoker + dose:smoker`."),
    wrong={
        "`dose + smoker`": "That adjusts for smoking, but gives everyone the same odds ratio for dose.",
        "`dose - smoker`": "A minus removes a term, so this fits dose alone.",
        "`I(dose + smoker)`": "That adds the two columns into a single predictor.",
    },
)

what_centring_changes = Choice(
    "what-centring-changes",
    "centring",
    prompt="You fit `recovered ~ treated * age`. Then you subtract 60 from every age and fit it again. What changes?",
    hint="Where is the age column 0, before and after?",
    right=(
        "The coefficient for treated",
        "It compared the groups at age 0, and now compares them at 60. The intercept changes too.",
    ),
    wrong={
        "The coefficient for the product": "That is the difference between two slopes, and neither slope has changed.",
        "The predicted probabilities": "It is the same pair of lines, described from another starting point.",
        "The p-value for the product": "Its coefficient and its standard error both stay as they were.",
    },
)

interaction_and_scale = Choice(
    "interaction-and-scale",
    "scale",
    prompt="A drug raises recovery from 20% to 50% in severe illness, and from 50% to 80% in mild illness. "
    "Is there an interaction between the drug and severity?",
    hint="Work out the odds ratio and the risk ratio in each group.",
    right=(
        "In the risk ratios, but not in the odds ratios",
        "Both odds ratios are 4, but the risk ratios are 50 ÷ 20 = 2.5 and 80 ÷ 50 = 1.6.",
    ),
    wrong={
        "In the odds ratios, but not in the risk ratios": "The odds go from a quarter to 1, and from 1 to 4. "
        "Both are multiplied by 4.",
        "In the odds ratios, and in the risk ratios too": "The risk ratios differ, but both odds ratios are 4.",
        "In neither, as both groups gain 30 points": "Equal risk differences do not make equal risk ratios.",
    },
)
