"""What axe finds serious on a page, in either theme."""

from axe_playwright_python.base import AXE_SCRIPT

# Only colours differ between the themes, so the second needs only the rules about colour.
AUDIT = """async () => {
  const root = document.documentElement.dataset;
  const settle = () => document.getAnimations().forEach((each) => each.cancel());
  const findings = [];
  for (const rules of [{}, { runOnly: ["color-contrast", "link-in-text-block"] }]) {
    settle();
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    for (const { id, impact, nodes } of violations) {
      if (!["serious", "critical"].includes(impact)) continue;
      for (const { target, failureSummary } of nodes) {
        findings.push(`${root.theme} ${id} ${target}: ${failureSummary}`);
      }
    }
    root.theme = root.theme === "dark" ? "light" : "dark";
  }
  settle();
  return findings;
}"""


def findings_on(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(AUDIT)
