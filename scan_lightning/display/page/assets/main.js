// Chooses the view.

const main = document.querySelector("main");
const view = document.getElementById("view");

function startOverview() {
  decodeReviews();
  const filters = filtersView(refine);
  const scope = html("p", { class: "print-only", id: "printed-scope" });
  const findings = document.getElementById("findings");
  const failures = document.getElementById("failures");
  const showFindings = findings && findingsView(findings);
  const matches = html("div");
  const showWholeFile = wholeFileViews(() =>
    refine(Object.fromEntries(Object.keys(choiceAt(location.hash).choice).map((name) => [name, undefined]))),
  );
  document.getElementById("headlines").after(filters.element, scope, matches);

  function partsOf({ review, about, at, ...choice }, lacking) {
    if (lacking.length) return [lackingView(lacking, choice)];
    const back = choice.show ? listHeading(choice) : "Summary";
    if (review) return [backLink(addressOf(choice), back), openedReview(review, about, at, choice.words)];
    const toSummary = addressOf(choice, { show: undefined, phrase: undefined, category: undefined });
    return choice.show ? [backLink(toSummary, "Summary"), phrasesView(choice)] : summaryView(choice, refine);
  }

  function draw() {
    const { choice, lacking } = choiceAt(location.hash);
    const isSummary = !lacking.length && !choice.review && !choice.show;
    view.replaceChildren(...partsOf(choice, lacking).filter(Boolean));
    matches.replaceChildren(isSummary && termsOf(choice.words).length ? matchesView(choice) : "");
    filters.update(choice);
    filters.element.hidden = Boolean(choice.review || lacking.length);
    scope.replaceChildren(html("span", {}, "Only ", scopeOf(choice, { withCategory: true })));
    scope.hidden = !isSummary || !isFiltered(choice);
    if (failures) failures.hidden = !isSummary || isFiltered(choice);
    showWholeFile(choice, isSummary);
    if (findings) findings.hidden = !isSummary;
    if (findings && isSummary) showFindings(choice);
  }

  // The addresses that were last reached by a filter. No link led to them, so there is none to go back to.
  const filtered = new Set();
  main.addEventListener("click", ({ target }) => filtered.delete(target.closest("a")?.getAttribute("href")));

  // A filter redraws the page and leaves the reader where they are. One that `goesOn` from the last makes no new step.
  function refine(changes, { goesOn = false } = {}) {
    const leavesPhrase = "category" in changes || "show" in changes;
    const address = addressOf(choiceAt(location.hash).choice, {
      ...changes,
      ...(leavesPhrase && { phrase: undefined }),
    });
    if (address === (location.hash || "#")) return false;
    filtered.add(address);
    history[goesOn ? "replaceState" : "pushState"](null, "", address);
    draw();
    return true;
  }

  window.addEventListener("hashchange", (event) => {
    filters.interrupt();
    draw();
    // On the way back, the reader returns to the link that they left by.
    const left = new URL(event.oldURL).hash;
    const links = filtered.has(left) ? [] : main.querySelectorAll("a:not(.back, .clear, .tabs a)");
    const origin = [...links].find((link) => link.getAttribute("href") === left && link.getClientRects().length);
    if (origin) origin.scrollIntoView({ block: "center", inline: "nearest" });
    else window.scrollTo(0, 0);
    (origin ?? view.querySelector("h2[tabindex]"))?.focus({ preventScroll: true });
  });
  history.scrollRestoration = "manual";
  draw();
}

function startReviews() {
  const optionsOf = (review) => ({ heading: data.explained.length > 1 && `Text ${review.row}`, isOpen: true });
  view.append(...data.explained.map((review) => reviewView(decodeExplained(review), optionsOf(review))));
}

loadData().then(() => {
  if (main.matches(".overview")) startOverview();
  else startReviews();
  main.classList.add("ready");
});
