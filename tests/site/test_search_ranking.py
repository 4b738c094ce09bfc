"""Questions as readers type them, put to the browser's own search code over the built index."""

import json
import subprocess

import pytest
from selectolax.lexbor import LexborHTMLParser

from scripts.common import assets
from scripts.pages.maths import mathml
from scripts.search.linear_maths import linear

# What a reader types, and the pages that answer it. The search was tuned on these.
ANSWERS = {
    "how to read a confusion matrix which is true positive": "confusion-matrix troubleshooting",
    "why are my coefficient signs flipped": "troubleshooting",
    "huge odds ratio perfect separation warning": "troubleshooting maximum-likelihood",
    "column name with spaces syntax error in formula": "troubleshooting",
    "overflow encountered in exp": "troubleshooting",
    "my None or NA category disappeared": "troubleshooting",
    "sensitivity and specificity are swapped": "troubleshooting confusion-matrix",
    "why is my auc so low or different": "troubleshooting roc-and-calibration",
    "odds ratio confidence interval different in r and python": "troubleshooting reading-the-output",
    "python rounds differently from excel": "troubleshooting",
    "difference between odds and probability": "probability-and-odds",
    "what does 9 to 1 odds mean": "betting-odds",
    "how to interpret logistic regression coefficients": "interpreting-coefficients",
    "log of zero why add 1": "log-transforms",
    "missing values rows dropped from my model": "troubleshooting",
    "why use log odds instead of probability": "log-odds",
    "what does an odds ratio less than 1 mean": "odds-ratios",
    "why not use linear regression for yes no": "why-not-a-line",
    "how to change the reference category": "categorical-predictors troubleshooting",
    "sklearn gives different coefficients than r or statsmodels": "first-model troubleshooting",
    "do i need add_constant": "troubleshooting",
    "odds ratio with a zero cell": "odds-ratio-intervals troubleshooting",
    "error predicting a new category": "troubleshooting",
    "does odds ratio 2 mean twice as likely": "odds-ratio-vs-risk-ratio",
    "calculate predicted probability by hand in excel": "categorical-predictors",
    "how to choose the cutoff threshold": "choosing-a-threshold",
    "model predicts all zeros but accuracy is high": "choosing-a-threshold",
    "what does the intercept mean": "interpreting-coefficients",
    "is log ln or log10": "logarithms",
    "when to use geometric mean": "log-transforms",
    "adjusted vs unadjusted odds ratio": "confounding-and-interactions",
    "precision vs recall vs specificity": "confusion-matrix",
    "predict_proba which column is yes": "predicted-classes troubleshooting",
    "confidence interval for predicted probability": "numeric-predictors",
    "odds ratio for 10 unit increase": "interpreting-coefficients",
    "interpret log transformed predictor": "interpreting-coefficients",
    "odds ratio from 2x2 table does not match": "odds-ratio-intervals troubleshooting",
    "which predictor is most important": "interpreting-coefficients",
    "convert log odds to probability": "log-odds",
    "how to get odds ratios with confidence intervals in python": "reading-the-output phrasebook",
    "what is a p-value": "reading-the-output",
    "Simpson's paradox": "confounding-and-interactions",
    "how do I calculate an odds ratio?": "odds-ratios",
    "standardize": "log-transforms",
    "where can I download the csv files": "data",
    "calibr": "roc-and-calibration",
    "logarythm": "logarithms",
    "treshold": "choosing-a-threshold",
    "liklihood": "maximum-likelihood",
    "coeficient": "interpreting-coefficients",
    "multicolinearity": "checking-a-model numeric-predictors",
    "R2": "measures-of-fit",
    "β0": "logistic-curve interpreting-coefficients",
    "SPSS": "other-software",
    "Stata": "other-software",
    "what does exp(b) mean": "interpreting-coefficients other-software",
    "why is my odds ratio so big": "troubleshooting maximum-likelihood error-messages",
    "OR < 1": "odds-ratios",
    "my model says no for everyone": "choosing-a-threshold",
    "how do i turn odds into a probabilty": "probability-and-odds",
    "why are my standard errors tiny when I use survey weights": "troubleshooting",
    "my outcome is number of successes out of n trials, how do I fit it": "troubleshooting",
    "missing answers are coded 999 and are being treated as numbers": "troubleshooting",
    "why does glm show .L and .Q instead of my category names": "troubleshooting",
    "p value is above 0.05 but the confidence interval does not include 1": "troubleshooting reading-the-output",
    "my outcome is coded 1 and 2 and logit will not run": "troubleshooting",
    "pROC gives one minus the AUC I get elsewhere": "troubleshooting roc-and-calibration",
    "my category is coded 1 2 3 4 and I only get one odds ratio": "troubleshooting categorical-predictors",
    "SPSS is using a different reference category from the one I chose": "troubleshooting other-software",
    "how do I set up logistic regression with Excel Solver": "maximum-likelihood troubleshooting",
    **dict.fromkeys(
        [
            "Error in eval(family$initialize) : y values must be 0 <= y <= 1",
            "Coefficients: (1 not defined because of singularities)",
            "non-integer #successes in a binomial glm!",
            "models were not all fitted to the same size of dataset",
            "ValueError: math domain error",
            "ValueError: could not convert string to float: 'Leeds'",
            "ValueError: Input X contains NaN.",
            "endog must be in the unit interval",
            "outcome does not vary",
            "#DIV/0!",
            "#VALUE!",
            "#NAME?",
        ],
        "troubleshooting error-messages",
    ),
}
NOISE = ["best pizza in naples", "qwzxv", "kubernetes ingress timeout", "how do I renew my passport", "the", "???"]


@pytest.fixture(scope="module")
def pages_found(site, node):
    folder = site.folder / assets.FOLDER

    def search(questions):
        script = f"""
            import {{ engine }} from "./js/search/engine.js";
            import MiniSearch from "./js/search/minisearch.js";
            import {{ stemmer }} from "./js/search/stemmer.js";
            import {{ readFileSync }} from "node:fs";
            const search = engine(JSON.parse(readFileSync("search.json")), MiniSearch, stemmer);
            const pagesFor = (question) => search(question).map(([best]) => best.address.split("/").at(-2));
            console.log(JSON.stringify({json.dumps(questions)}.map(pagesFor)));"""
        (site.folder.parent / "package.json").write_text('{"type": "module"}')
        printed = subprocess.check_output([node, "--input-type=module"], input=script, cwd=folder, encoding="utf-8")
        return dict(zip(questions, json.loads(printed), strict=True))

    return search


def test_a_page_with_the_answer_is_in_the_first_three(pages_found):
    found = pages_found(list(ANSWERS))
    assert {
        asked: pages[:3] for asked, pages in found.items() if not set(pages[:3]) & set(ANSWERS[asked].split())
    } == {}


@pytest.mark.parametrize("spellings", ["centered centred", "centering centring", "meters metres", "practice practise"])
def test_american_and_british_spellings_find_the_same_pages(pages_found, spellings):
    american, british = pages_found(spellings.split()).values()
    assert american == british != []


def test_a_question_on_something_else_finds_nothing(pages_found):
    assert pages_found(NOISE) == {question: [] for question in NOISE}


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        ("2^5 = 32", "2⁵ = 32"),
        ("e^{b_0 + b_1 x}", "e^(b₀ + b₁x)"),
        (r"1 - \frac{p}{1 + p}", "1−(p ÷ (1 + p))"),
        (r"\sqrt{a + b}", "√(a + b)"),
    ],
)
def test_a_previews_maths_stays_true(tex, text):
    assert linear(LexborHTMLParser(mathml(tex, display=False)).css_first("math")) == text


def test_a_preview_puts_a_characters_wrong_claim_in_quotation_marks(site):
    previews = (site.folder / assets.FOLDER / "search-previews.json").read_text("utf-8")
    assert "third attempt is “A second-class ticket made no difference”." in previews
