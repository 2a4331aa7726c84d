// Step 1: dropping in an export, and the exports and projects that there are.

import { confirmView, rolesView } from "./columns.js";
import { choice, faults, field, fill, heading, named } from "./parts.js";
import { ask, change, state } from "./server.js";

// The open screen's own, for a file that is dropped anywhere.
export let takeFiles = () => {};

function dropZone(label) {
  const input = html("input", { type: "file", id: "file", class: "unseen", onchange: () => takeFiles(input.files) });
  return html(
    "label",
    { class: "drop" },
    input,
    html("strong", {}, label),
    html("span", { class: "primary" }, "Choose a file"),
    html("span", { class: "quiet" }, `Excel, CSV, JSON or plain text, up to ${grouped(state.uploadBytes / 1e6)} MB`),
  );
}

function exportsView(problems) {
  const { exports } = state.project;
  const rows = exports.map((one) => {
    const known = one.rows - one.new;
    const extent = `${counted(one.new, known ? "new review" : "review")}${known ? `, and ${grouped(known)} already here` : ""}`;
    const question = `Take the ${counted(one.new, "review")} of ${one.name} out of this project? Your checks are kept.`;
    const remove = async () => confirm(question) && change("DELETE", `exports/${one.id}`);
    return html(
      "li",
      {},
      html(
        "span",
        {},
        html("strong", {}, named(one.name)),
        html("span", { class: "quiet" }, `${extent} · added ${one.added_on}`),
      ),
      one === exports.at(-1) && problems.button("Take out", remove, "link"),
    );
  });
  return html("ul", { class: "rows", id: "exports" }, rows);
}

function columnsView() {
  const [body, problems] = [html("div"), faults()];
  async function load() {
    const { columns, roles } = await ask("GET", "columns");
    const view = rolesView(columns, roles);
    async function save() {
      await change("PUT", "columns", view.chosen().roles);
      location.hash = "results";
    }
    const actions = html("p", { class: "actions" }, problems.button("Save", save, "primary"));
    fill(body, columns.length ? [view.element, actions] : html("p", {}, "These exports have only texts."));
  }
  const summary = html("summary", { class: "link" }, "Change the groups, date or rating");
  return html(
    "details",
    { ontoggle: ({ target }) => target.open && problems.during(load) },
    summary,
    body,
    problems.element,
  );
}

function projectsView(problems) {
  const { projects, project } = state;
  const others = Object.keys(projects ?? {}).filter((name) => name !== project?.name);
  if (!projects || !(others.length || project)) return null;
  const titles = Object.fromEntries(others.map((name) => [name, `${projects[name]} (${name})`]));
  const menu = choice(titles, others[0]);
  async function open(name) {
    await change("PUT", "project", { name });
    location.hash = "";
  }
  return html(
    "section",
    { class: "card", id: "projects" },
    html("h2", {}, "Other projects"),
    html("p", { class: "quiet" }, "Each has its own reviews, categories and checks."),
    html(
      "div",
      { class: "actions" },
      others.length && [field("Project", menu), problems.button("Open", () => open(menu.value))],
      project && problems.button("Start a new project", () => open(null)),
    ),
  );
}

function startView(problems) {
  const { project } = state;
  if (!project?.reviews) {
    const lead = "See what your customers complain of, how often, and how far those counts can be trusted.";
    return [
      heading("Start with your reviews", lead),
      dropZone("Drop an export here"),
      problems.element,
      projectsView(problems),
    ];
  }
  const otherModel = `This project was last opened with the model ${project.earlierModel}, and now with ${state.model}. Your checks teach and correct either.`;
  return [
    heading(counted(project.reviews, "review"), "A newer export may overlap the last. Only its new reviews are read."),
    project.earlierModel && notice(otherModel),
    dropZone("Drop a newer export here"),
    problems.element,
    html(
      "section",
      { class: "card" },
      html("h2", {}, "In this project"),
      exportsView(problems),
      columnsView(),
      html("p", { class: "quiet folder" }, "Saved in ", named(project.folder)),
    ),
    projectsView(problems),
  ];
}

export function reviewsScreen() {
  const [element, problems] = [html("section", { class: "sheet" }), faults()];
  let [drawn, uploads] = ["", 0];

  function update() {
    const now = JSON.stringify([state.upload, uploads, state.upload || [state.project?.exports, state.projects]]);
    if (now === drawn) return;
    const isFirst = !drawn;
    drawn = now;
    fill(element, state.upload ? [confirmView(), problems.element] : startView(problems));
    if (!isFirst) element.querySelector("h1").focus();
  }

  async function send([file, ...others]) {
    if (others.length) throw new Error("Drop one file at a time. You can add the others after it.");
    if (file.size > state.uploadBytes) {
      throw new Error(
        `${file.name} is over the limit of ${state.uploadBytes / 1e6} MB. Export fewer reviews or columns.`,
      );
    }
    const sameName = file.name === state.upload;
    await change("PUT", `upload?${new URLSearchParams({ name: file.name })}`, file);
    uploads += sameName;
    update();
  }

  takeFiles = async (files) => {
    if (!files.length) return;
    await problems.during(() => send([...files]), element);
    // Otherwise the same file could not be chosen again, once it is mended.
    for (const input of element.querySelectorAll("#file")) input.value = "";
  };
  return { element, update };
}
