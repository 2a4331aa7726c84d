// Chooses the view. An overview keeps its place in the address (#category/verdict/row), so Back and bookmarks work.

const overview = document.getElementById("overview");
const detail = document.getElementById("detail");

function viewAt(address) {
  const [, number, verdict, row] = address.match(/^#(\d+)\/(positive|negative|neutral|mixed)(?:\/(\d+))?$/) ?? [];
  const category = Number(number);
  const bar = bars[category]?.[verdict];
  if (!bar) return [];
  if (!bar.rows.includes(Number(row))) return [backLink("#", "All categories"), phrasesView(category, verdict)];
  return [
    backLink(`#${category}/${verdict}`, `${capitalised(verdict)} about `, categoryName(category)),
    reviewView(reviewAt.get(Number(row)), `Review ${grouped(Number(row))}`, category),
  ];
}

function navigate(previousAddress) {
  const view = viewAt(location.hash);
  overview.hidden = view.length > 0;
  detail.replaceChildren(...view);
  if (previousAddress === undefined) return;
  // On the way back, the reader returns to the link that they left by.
  const links = (overview.hidden ? detail : overview).querySelectorAll(".bar, .phrases a");
  const origin = [...links].find((link) => link.hash === previousAddress);
  if (origin) origin.scrollIntoView({ block: "center" });
  else window.scrollTo(0, 0);
  (origin ?? detail.querySelector("h2"))?.focus({ preventScroll: true });
}

if (overview) {
  const searchBox = document.getElementById("find");
  if (searchBox) enableSearch(searchBox);
  history.scrollRestoration = "manual";
  window.addEventListener("hashchange", (event) => navigate(new URL(event.oldURL).hash));
  navigate();
} else {
  detail.append(...reviews.map((review) => reviewView(review, reviews.length > 1 && `Text ${review.row}`)));
}
