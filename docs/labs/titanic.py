# %% [markdown]
# # Titanic lab: who was likely to survive?
#
# A museum gives each visitor a boarding card, such as "a boy in second class", and wants to print that person's chance
# of survival on the back. Should it print the probability from a logistic regression? You will fit one, and check
# every prediction against what happened.
#
# !!! before "Before you start"
#
#     Read [Categorical predictors](../lessons/categorical-predictors.md) and
#     [Reading the output](../lessons/reading-the-output.md). The last part uses
#     [AIC](../lessons/measures-of-fit.md#aic) and [Interactions](../lessons/interactions.md).

# %% [markdown]
# ## Count before you fit {#counts}
#
# Each row is one person aboard. The event is survival, which we code as 1.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

people = pd.read_csv("data/titanic.csv")
people["lived"] = people.Survived.map({"No": 0, "Yes": 1})

print(f"{people.lived.sum()} of {len(people)} lived")
print(pd.crosstab(people.Class, people.Survived))

# %% [markdown]
# !!! try "Task 1"
#
#     If everyone in a category lived, or everyone died, its coefficient would run off to infinity. Every class has
#     plenty of both. Make the same check for `Age` and `Gender`.

# %% tags=["solution"]
for column in ["Age", "Gender"]:
    print(pd.crosstab(people[column], people.Survived))

# %% [markdown] tags=["solution"]
# The smallest count is the {{ pd.crosstab(people.Age, people.Survived).No.Child }} children who died, so no single
# category is a problem. These tables say nothing about *combinations* of categories, though.

# %% [markdown]
# ## Fit a model of class, age group and gender {#fit}

# %%
formula = "lived ~ Class + Age + Gender"
model = smf.logit(formula, people).fit(disp=0)
print(model.params.round(4).to_string())

# %% [markdown]
# Crew, Adult and Female have no line of their own. They come first in the alphabet, so they are the baselines, and the
# intercept is the log odds of survival for a woman in the crew.
#
# !!! try "Task 2"
#
#     Add up the coefficients that apply to a woman in the crew, a man in third class and a boy in first class. Turn
#     each total into a probability.

# %% tags=["solution"]
b = model.params
man = b["Intercept"] + b["Gender[T.Male]"]
boy = man + b["Age[T.Child]"]
cards = {
    "crew woman": b["Intercept"],
    "third-class man": man + b["Class[T.Third]"],
    "first-class boy": boy + b["Class[T.First]"],
}
for card, log_odds in cards.items():
    p = 1 / (1 + np.exp(-log_odds))
    print(f"{card:15} {log_odds:7.4f} {p:.3f}")

# %% [markdown] tags=["solution"]
# The columns show log odds, then probability. A baseline category adds nothing, so the woman needs only the intercept,
# while the boy needs it and three more coefficients.

# %% tags=["values"]
assert np.allclose(
    b,
    [1.1862, 0.8577, -0.1604, -0.9201, 1.0615, -2.4201],
    atol=1e-4,
)
assert round(p, 3) == 0.665

# %% [markdown]
# !!! try "Task 3"
#
#     Turn the coefficients into odds ratios with 95% intervals; `model.conf_int()` gives the intervals in log odds. Say
#     in a sentence what the one for `Gender` means. Which interval includes 1?

# %% tags=["solution"]
level = 0.95
ratios = np.exp(model.conf_int(alpha=1 - level))
ratios.columns = ["low", "high"]
ratios.insert(0, "ratio", np.exp(model.params))
print(ratios.drop("Intercept").round(3))

# %% [markdown] tags=["solution"]
# In this model, a male's odds of survival are {{ ratios.ratio["Gender[T.Male]"]:.3f }} times those of a female of the
# same class and age group. The interval for second class includes 1, so the model finds no clear difference between
# second class and the crew, at the same age group and gender.

# %% tags=["values"]
includes_one = (ratios.low < 1) & (ratios.high > 1)
assert list(ratios.index[includes_one]) == ["Class[T.Second]"]

# %% [markdown]
# ## Set each prediction beside what happened {#observed}
#
# People with the same class, age group and gender all get the same probability. So we can check the model completely,
# one group at a time.

# %%
people["model"] = model.predict(people)
by_card = people.groupby(["Class", "Age", "Gender"])

groups = by_card.agg(
    n=("lived", "size"),
    share=("lived", "mean"),
    model=("model", "mean"),
)
print(groups.round(2))

# %%
shown = groups.sort_values("model")
who = {
    "Adult": {"Female": "women", "Male": "men"},
    "Child": {"Female": "girls", "Male": "boys"},
}
names = [
    f"{travel_class}: {who[age][gender]} ({n})"
    for (travel_class, age, gender), n in shown.n.items()
]

plt.figure(figsize=(5, 5.2))
plt.hlines(names, shown.model, shown.share, color="gray")
plt.plot(shown.model, names, "o", c="C0", label="Model")
plt.plot(shown.share, names, "x", c="C3", mew=2, label="Data")
plt.xticks([0, 0.5, 1])
plt.xlabel("Probability of survival")
plt.legend(loc="upper left", handletextpad=0, borderpad=0)
plt.show()

# %% [markdown] tags=["figure"]
# alt: Fourteen groups, each with a dot for the model's probability joined to a cross for the share who lived. The
#   longest gaps are for boys in second and first class, who all lived, and girls in third class, of whom under half
#   did.
# caption: Group sizes are in brackets. The model is close for men in the crew, the largest group. For several groups of
#   children it is far out.

# %% [markdown]
# !!! try "Task 4"
#
#     A long gap may be only a few people. For each group, multiply `share` minus `model` by `n`, to find how many more
#     people lived than the model expects. List the six largest misses, in either direction. Is there a pattern?

# %% tags=["solution"]
extra = groups.n * (groups.share - groups.model)
largest = extra.sort_values(key=abs, ascending=False)
print(largest.head(6).round(1).to_string())

# %% [markdown] tags=["solution"]
# Counted in people, the largest misses are among adults. In first and second class, more women and fewer men lived than
# the model expects. In third class it is the other way round. The model uses one odds ratio for gender in every class,
# but the real gap was far wider in first and second class than in third.

# %% tags=["values"]
adults = extra.xs("Adult", level="Age").unstack()
upper = adults.loc[["First", "Second"]]
assert (upper.Female > 0).all() and (upper.Male < 0).all()
assert adults.Female.Third < 0 < adults.Male.Third
assert {age for _, age, _ in largest.index[:6]} == {"Adult"}

# %% [markdown]
# ## Can a richer model do better? {#interaction}
#
# An interaction lets the odds ratio for gender differ from class to class. In a formula, `Class * Gender` means both
# predictors and their interaction.
#
# !!! try "Task 5"
#
#     Fit `lived ~ Class * Gender + Age`. Compare its AIC with the first model's; lower is better. Does it now get the
#     boys in second class right?

# %% tags=["solution"]
formula = "lived ~ Class * Gender + Age"
richer = smf.logit(formula, people).fit(disp=0)
print(f"AIC {model.aic:.1f} becomes {richer.aic:.1f}")

boys = people.query(
    "Class == 'Second' and Age == 'Child' and Gender == 'Male'"
)
richer_p = richer.predict(boys).mean()
print(f"{boys.lived.sum()} of {len(boys)} boys lived")
print(f"the richer model gives them {richer_p:.2f}")

# %% [markdown] tags=["solution"]
# The AIC falls by {{ model.aic - richer.aic:.0f }}, so this is a much better model overall. Yet it is even worse for
# these boys: {{ richer_p:.2f }}, down from {{ boys.model.mean():.2f }}. It has learnt that males in second class did
# badly, and it still uses one odds ratio for children in every class.

# %% tags=["values"]
assert model.aic - richer.aic > 50
assert richer_p < boys.model.mean() < 0.5

# %% [markdown]
# !!! try "Task 6"
#
#     The obvious next step is to add `Class * Age`. Before you try, count the children who lived and died in each
#     class. What would go wrong?

# %% tags=["solution"]
children = people[people.Age == "Child"]
counts = pd.crosstab(children.Class, children.Survived)
print(counts)

# %% [markdown] tags=["solution"]
# All {{ counts.Yes.First + counts.Yes.Second }} children in first and second class lived. Their best-fitting
# probability is 1, which needs infinite log odds. This is [separation](../lessons/maximum-likelihood.md#separation),
# and the checks in Task 1 could not see it. The crew had no children at all, so there is nothing to estimate for them.
# Software may still print coefficients for this model, but the ones for children cannot be trusted.

# %% tags=["values"]
assert counts.No.First == counts.No.Second == 0
assert "Crew" not in counts.index

# %% [markdown]
# ## Recommendation {#recommendation}
#
# Print the counts, not the model's probability. "All {{ len(boys) }} boys in second class lived" is what the records
# say, whereas the model would tell that visitor that he had a {{ boys.model.mean():.0% }} chance. All {{ len(groups) }}
# groups have been counted, so the museum has no gaps for a model to fill. Give the size of the group too, since some
# are tiny: first class held just one girl.
#
# The model earns its place on the wall, as a summary: on the whole, women, children and first-class passengers had
# better odds than others who were otherwise alike. Two limits go with it:
#
# - Each odds ratio blends groups that fared very differently. Girls in third class did no better than the women there.
# - The records show who lived, and not why. Historical sources also differ a little on the counts.

# %% tags=["values"]
third = groups.share.Third
assert third.Child.Female <= third.Adult.Female
assert groups.n.min() == 1
assert groups.n.idxmin() == ("First", "Child", "Female")
assert groups.n.idxmax() == ("Crew", "Adult", "Male")
