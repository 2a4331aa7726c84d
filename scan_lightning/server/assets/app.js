// The steps, and the choice of screen. A screen has an `element`, and may have `update`, `onkey` and `leave`.

import { categoriesScreen } from "./categories.js";
import { checkScreen } from "./check.js";
import { downloadsScreen } from "./downloads.js";
import { fill, heading, setText, toast } from "./parts.js";
import { forgetPlace, resultsScreen } from "./results.js";
import { reviewsScreen, takeFiles } from "./reviews.js";
import { isGone, onState, refresh, state } from "./server.js";

const hasReviews = () => state.project?.reviews > 0;
const hasCategories = () => hasReviews() && state.project.categories > 0;
const STEPS = {
  reviews: { label: "Reviews", make: reviewsScreen, isOpen: () => true },
  categories: { label: "Categories", make: categoriesScreen, isOpen: hasReviews },
  results: { label: "Results", make: resultsScreen, isOpen: hasCategories },
  check: { label: "Check", make: checkScreen, isOpen: hasCategories },
  download: { label: "Download", make: downloadsScreen, isOpen: hasCategories },
};

const main = document.getElementById("screen");
const links = Object.entries(STEPS).map(([name, { label }], place) =>
  html("a", { "data-step": name }, html("span", { class: "number", "aria-hidden": true }, String(place + 1)), label),
);
fill(document.getElementById("steps"), links);

let shown = {};

function wantedStep() {
  const asked = location.hash.slice(1);
  if (Object.hasOwn(STEPS, asked) && STEPS[asked].isOpen()) return asked;
  return state.upload || !hasReviews() ? "reviews" : hasCategories() ? "results" : "categories";
}

const obstacleScreen = () => ({
  element: html(
    "section",
    { class: "sheet" },
    heading("The app cannot use this model", state.obstacle),
    html("a", { class: "link", href: "docs" }, "The API still answers with it"),
  ),
});

function draw() {
  const trouble = document.getElementById("trouble");
  const message = isGone || state.project?.fault || "";
  setText(trouble, message);
  trouble.hidden = !message;
  if (!state) return;

  const [step, project] = [wantedStep(), state.project?.id];
  if (location.hash !== `#${step}`) history.replaceState(null, "", `#${step}`);
  for (const link of links) {
    const own = link.dataset.step;
    if (STEPS[own].isOpen()) link.href = `#${own}`;
    else link.removeAttribute("href");
    link.ariaCurrent = own === step ? "step" : null;
  }
  if (step !== shown.step || project !== shown.project) {
    shown.screen?.leave?.();
    if (project !== shown.project || ["reviews", "categories"].includes(step)) forgetPlace();
    toast();
    const isFirst = !shown.screen;
    shown = { step, project, screen: state.obstacle ? obstacleScreen() : STEPS[step].make() };
    fill(main, shown.screen.element);
    document.body.dataset.step = step;
    document.title = `${STEPS[step].label} · SCAN Lightning`;
    window.scrollTo(0, 0);
    shown.screen.update?.();
    if (!isFirst) main.querySelector("h1")?.focus();
  } else shown.screen.update?.();
}

onState(draw);
window.addEventListener("hashchange", draw);
// Another tab may have changed the project.
window.addEventListener("focus", refresh);
document.addEventListener("keydown", (event) => shown.screen?.onkey?.(event));

// Anywhere in the window, since a file that just missed would replace the app with itself.
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
window.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
window.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
window.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  location.hash = "reviews";
  draw();
  takeFiles(event.dataTransfer.files);
});

refresh();
