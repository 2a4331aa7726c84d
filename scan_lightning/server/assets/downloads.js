// Step 5: the files to take away.

import { faults, heading } from "./parts.js";
import { respond, state } from "./server.js";

const FILES = [
  {
    name: "report.html",
    title: "The page",
    about: "One file to send on. It opens in any browser, with no connection.",
  },
  { name: "report.xlsx", title: "The workbook", about: "The counts and findings, and every review with its answers." },
  {
    name: "labels.csv",
    title: "Your labels",
    about: "Every text that you checked or mended, with your answers.",
    needsChecks: true,
  },
  {
    name: "taught-model.zip",
    title: "The taught model",
    about: "For a colleague or a program to analyse other reviews as you would.",
    needsChecks: true,
  },
];
const SECONDS_TO_SAVE = 60;

// It is fetched first, so that a refusal shows here, and is not saved as the file.
async function download(name) {
  const href = URL.createObjectURL(await (await respond("GET", `downloads/${name}`)).blob());
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SECONDS_TO_SAVE * 1000);
}

export function downloadsScreen() {
  const problems = faults();
  const { taughtBy } = state.project;
  const rows = FILES.map(({ name, title, about, needsChecks }) => {
    const control = problems.button(`Download ${name}`, () => download(name));
    control.disabled = Boolean(needsChecks && !taughtBy);
    const words = html("span", { class: "quiet" }, about, control.disabled && " Check some texts first.");
    return html("li", {}, html("span", {}, html("strong", {}, title), words), control);
  });
  const lead = taughtBy
    ? `Each file is made afresh, with all that you have said of ${counted(taughtBy, "text")}.`
    : "Nothing is checked yet, so the counts in these files are the model’s alone.";
  const list = html(
    "section",
    { class: "card" },
    html("ul", { class: "rows", id: "downloads" }, rows),
    problems.element,
  );
  const later = html(
    "p",
    { class: "quiet" },
    "Next month, start the app again and drop the new export under ",
    html("a", { class: "link", href: "#reviews" }, "Reviews"),
    ". Your categories and checks will be here.",
  );
  return { element: html("section", { class: "sheet" }, heading("Take it with you", lead), list, later) };
}
