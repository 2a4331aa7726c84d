// The sentences at the top, and the other parts that were worked out once for the whole file.

function headlinesView(card, showAll) {
  const links = [...card.querySelectorAll("li a")];
  links.forEach((link, place) => {
    const { category, show, uncategorised, ...where } = data.headlines[place];
    link.href = addressOf(ownChoice({ ...where, category: category ?? undefined }), { show });
    if (uncategorised === null) return;
    link.href = "#";
    link.addEventListener("click", (event) => {
      event.preventDefault();
      showAll();
      showUncategorised(uncategorised);
    });
  });
  const copy = card.querySelector("#copy");
  if (copy && navigator.clipboard) {
    copy.hidden = false;
    copy.addEventListener("click", async () => {
      const text = links.map((link, place) => `${place + 1}. ${link.textContent}`).join("\n");
      copy.textContent = await navigator.clipboard.writeText(text).then(
        () => "Copied",
        () => "Select the text to copy it",
      );
    });
  }
}

// The headlines stay while the reader filters, or the filters under them would jump.
function wholeFileViews(showAll) {
  const ids = ["headlines", "drivers", "counts", "uncategorised"];
  const [headlines, drivers, counts, uncategorised] = ids.map((id) => document.getElementById(id));
  if (uncategorised) uncategorisedView(uncategorised);
  const showCosts = drivers && costsView(drivers);
  headlinesView(headlines, showAll);
  return function update(choice, isSummary) {
    headlines.hidden = !isSummary;
    headlines.querySelector("#whole-file")?.toggleAttribute("hidden", !isFiltered(choice));
    for (const card of [counts, uncategorised]) if (card) card.hidden = !isSummary || isFiltered(choice);
    if (drivers) drivers.hidden = !isSummary || !showCosts(choice);
  };
}
