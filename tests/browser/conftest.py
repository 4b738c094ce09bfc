"""Open pages of the built site, and fail on any script error or request to another host."""

import json
import subprocess

import pytest

from scripts.common.paths import DOCS


@pytest.fixture
def visit(browser, site):
    """Return a function that opens an address in a fresh browser profile; its options are Playwright's."""
    contexts, faults = [], []

    def watch(tab):
        tab.on("pageerror", lambda error: faults.append(f"script error: {error}"))
        tab.on("response", lambda reply: reply.status >= 400 and faults.append(f"{reply.status}: {reply.url}"))
        tab.on("request", lambda ask: is_local(ask.url) or faults.append(f"outside request: {ask.url}"))

    def is_local(url):
        return url.startswith((site.url, "data:", "blob:"))

    def open_page(address, *, width=1280, before=None, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        contexts[-1].on("page", watch)
        contexts[-1].set_default_timeout(15_000)
        if before:
            contexts[-1].add_init_script(f"if (location.host) {{ {before} }}")
        tab = contexts[-1].new_page()
        tab.goto(site.url + address)
        return tab

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def violations(node_modules):
    """Return a function that lists what axe-core finds wrong with a tab as it stands."""
    script = (node_modules / "axe-core/axe.min.js").read_text("utf-8")

    def find(tab):
        if not tab.evaluate("'axe' in window"):
            tab.evaluate(script)
        found = tab.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
        return [f"{rule['id']}: {node['html'][:160]}" for rule in found for node in rule["nodes"][:3]]

    return find


@pytest.fixture(scope="session")
def call_js(node):
    """Return a function that calls an export of a module in docs/assets/ once for each list of arguments."""

    def call(module, name, calls):
        script = f"""
            import * as module from {json.dumps((DOCS / "assets" / module).as_uri())};
            const results = {json.dumps(calls)}.map((each) => module.{name}(...each));
            const keepInfinite = (_, v) => (typeof v === "number" && !Number.isFinite(v) ? `@${{v}}@` : v);
            console.log(JSON.stringify(results, keepInfinite).replace(/"@(-?\\w+)@"/g, "$1"));"""
        command = [node, "--input-type=module"]
        return json.loads(subprocess.check_output(command, input=script, encoding="utf-8"))

    return call
