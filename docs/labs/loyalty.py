# %% [markdown]
# # Loyalty: who might switch for a better price?
#
# Citrus Hill and Minute Maid are rival orange juices, and Citrus Hill's manager has two questions. The brand does
# unusually well at store 7: is there something there to copy? And which shoppers should be offered a coupon? One model
# will answer both.
#
# !!! before "Before you start"
#
#     Read [Odds ratios](../lessons/odds-ratios.md), [Categorical predictors](../lessons/categorical-predictors.md) and
#     [Interpreting coefficients](../lessons/interpreting-coefficients.md).

# %% [markdown]
# ## Meet the shoppers {#data}
#
# Each row is a real purchase of one brand or the other, and the event is choosing Citrus Hill. There are three
# predictors:
#
# - `loyalty` scores the shopper's attachment to Citrus Hill, from 0 to 1.
# - `price_gap` is Minute Maid's price minus Citrus Hill's. When it is positive, Citrus Hill is the cheaper.
# - `store7` says whether the sale was at store 7.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

juice = pd.read_csv("data/loyalty.csv")
counts = pd.crosstab(juice.store7, juice.citrus_hill)
print(counts)

# %% [markdown]
# !!! try "Task 1"
#
#     From the table of counts, find the odds of choosing Citrus Hill at store 7 and elsewhere, and the odds ratio. Then
#     compare the average `loyalty` and `price_gap` in the two places. Is it a fair contest?

# %% tags=["solution"]
odds = counts[1] / counts[0]
raw_ratio = odds["Yes"] / odds["No"]
means = juice.groupby("store7")[["loyalty", "price_gap"]].mean()

print(means.assign(odds=odds).round(2))
print(f"odds ratio {raw_ratio:.2f}")

# %% [markdown] tags=["solution"]
# The odds are {{ counts[1].Yes }} ÷ {{ counts[0].Yes }} at store 7 and {{ counts[1].No }} ÷ {{ counts[0].No }}
# elsewhere, so the odds ratio is {{ raw_ratio:.2f }}. But it is not a fair contest. Store 7's shoppers are more loyal,
# and Citrus Hill has a bigger price advantage there. Either could explain part of its lead.

# %% tags=["values"]
assert (means.loc["Yes"] > means.loc["No"]).all()

# %% [markdown]
# ## Make a dummy and fit the model {#dummy}
#
# A model can only multiply numbers, so turn Yes and No into 1 and 0. The group coded 0, the other stores, is the
# baseline. A formula can also do this for you.

# %%
juice["at7"] = juice.store7.map({"No": 0, "Yes": 1})

formula = "citrus_hill ~ loyalty + price_gap + at7"
model = smf.logit(formula, juice).fit(disp=0)
print(model.params.round(4).to_string())

# %% [markdown]
# !!! try "Task 2"
#
#     Find the odds ratio for each predictor, and say it in a sentence. One whole unit of loyalty is the entire scale,
#     so use steps of 0.1 for `loyalty` and `price_gap`. What has happened to store 7's lead?

# %% tags=["solution"]
step = pd.Series({"loyalty": 0.1, "price_gap": 0.1, "at7": 1})
ratios = np.exp(step * model.params[step.index])
print(ratios.round(2).to_string())

low, high = np.exp(model.conf_int().loc["at7"])
print(f"interval for at7: {low:.2f} to {high:.2f}")

# %% [markdown] tags=["solution"]
# Holding the other two predictors fixed each time, the odds of choosing Citrus Hill are:
#
# - {{ ratios.loyalty - 1:.0% }} higher for each extra 0.1 of loyalty;
# - {{ ratios.price_gap - 1:.0% }} higher for each extra 0.1 of price advantage;
# - {{ ratios.at7:.2f }} times as high at store 7 as elsewhere.
#
# Store 7's odds ratio has shrunk from {{ raw_ratio:.2f }}, but its 95% interval stays above 1. Loyalty and prices
# account for some of its lead, and not all.

# %% tags=["values"]
level = 0.95
assert np.allclose(
    model.params, [-3.4106, 6.3166, 2.8168, 0.6959], atol=5e-5
)
assert 1 < low < ratios.at7 < raw_ratio

# %% [markdown]
# !!! try "Task 3"
#
#     Code the dummy the other way round, as `elsewhere`, and refit. Guess first: which coefficients will change? Will
#     any prediction?

# %% tags=["solution"]
turned = juice.assign(elsewhere=1 - juice.at7)
formula = "citrus_hill ~ loyalty + price_gap + elsewhere"
other = smf.logit(formula, turned).fit(disp=0)

print(other.params.round(4).to_string())
same = np.allclose(other.predict(turned), model.predict(juice))
print("same predictions:", same)

# %% [markdown] tags=["solution"]
# The dummy's coefficient changes sign, and the intercept rises by {{ model.params.at7:.4f }}, because store 7 is now
# the baseline. Nothing else changes. The odds are {{ ratios.at7 - 1:.0% }} higher at store 7 than elsewhere, but
# {{ 1 - exp(other.params.elsewhere):.0% }} lower elsewhere than at store 7. The percentage depends on which group is
# the baseline, so always name it.

# %% tags=["values"]
assert same and np.isclose(
    other.params.elsewhere, -model.params.at7
)

# %% [markdown]
# ## See what the dummy does {#curves}
#
# The dummy adds the same amount to everyone's log odds. Here is what that does to the probability, when the two brands
# cost the same.

# %%
loyalty = np.linspace(0, 1, 51)
grid = pd.DataFrame({"loyalty": loyalty, "price_gap": 0})
here = model.predict(grid.assign(at7=1))
there = model.predict(grid.assign(at7=0))

plt.plot(loyalty, here, c="C0", label="Store 7")
plt.plot(loyalty, there, "--", c="C0", label="Other stores")
plt.xlabel("Loyalty to Citrus Hill")
plt.ylabel("Probability of Citrus Hill")
plt.ylim(0, 1)
plt.legend()
plt.show()

# %% [markdown] tags=["figure"]
# alt: Two S-shaped curves rise with loyalty. The one for store 7 lies above the other, furthest from it in the middle
#   and close to it at both ends.
# caption: One odds ratio gives a gap in probability that is widest for undecided shoppers.

# %% [markdown]
# !!! try "Task 4"
#
#     A shopper has a loyalty of 0.5, and the brands cost the same. Find the probability of choosing Citrus Hill at
#     store 7 and elsewhere. The odds ratio is about 2: does that make the choice twice as likely at store 7?

# %% tags=["solution"]
shopper = pd.DataFrame(
    {"loyalty": 0.5, "price_gap": 0, "at7": [1, 0]}
)
p7, p_other = model.predict(shopper)
print(f"store 7 {p7:.3f}, elsewhere {p_other:.3f}")

# %% [markdown] tags=["solution"]
# No, only {{ p7 / p_other:.2f }} times as likely. It is the odds that double, from {{ og.odds(p_other):.2f }} to
# {{ og.odds(p7):.2f }}.

# %% tags=["values"]
assert round(ratios.at7, 1) == 2

# %% [markdown]
# ## Where does price matter most? {#coupon}
#
# Suppose that a coupon worked like a price cut of 0.2, which adds 0.2 to `price_gap`. For each purchase, ask the model
# for the probability with and without it.

# %%
cheaper = juice.assign(price_gap=juice.price_gap + 0.2)
juice["before"] = model.predict(juice)
juice["gain"] = model.predict(cheaper) - juice.before
print(f"average gain {juice.gain.mean():.3f}")

# %% [markdown]
# !!! try "Task 5"
#
#     Split `loyalty` into five bands of equal width with `pd.cut`. Find the average of `before` and `gain` in each. Who
#     should get the coupon, and who should not?

# %% tags=["solution"]
edges = [0, 0.2, 0.4, 0.6, 0.8, 1]
bands = juice.groupby(pd.cut(juice.loyalty, edges), observed=True)
gains = bands[["before", "gain"]].mean()
print(gains.round(3))

# %% [markdown] tags=["solution"]
# The gain is largest for loyalty between 0.2 and 0.6, at about {{ 100 * gains.gain.max():.0f }} percentage points. For
# the most loyal it is only {{ 100 * gains.gain.iloc[4]:.0f }}. They choose Citrus Hill {{ gains.before.iloc[4]:.0% }}
# of the time anyway, so nearly every coupon would be a discount on a sale already won.

# %% tags=["values"]
assert set(gains.gain.nlargest(2).index) == set(gains.index[1:3])
assert np.ptp(gains.gain.iloc[1:3]) < 0.005
assert gains.gain.idxmin() == gains.index[4]

# %% [markdown]
# ## Recommendation {#recommendation}
#
# Try the coupon on shoppers with a loyalty between 0.2 and 0.6, where the model expects it to win the most extra sales
# for each coupon. Give it to a random half of them and compare. And send someone to look at store 7: at the same
# loyalty and prices, its shoppers still have about twice the odds of choosing Citrus Hill.
#
# Three limits go with this advice:
#
# - Nobody set these prices at random, and a price cut may come with a display or an advertisement. The gains are
#   associations until the trial tests them. That they peak in the middle follows from the S shape that the model
#   assumes.
# - The dummy says that store 7 differs, and not why. The reason may be its shelves, or just its neighbourhood. And if
#   the store itself built some of its shoppers' loyalty, holding loyalty fixed hides part of its effect.
# - More sales need not mean more profit. That depends on the margin, which these data do not hold.
