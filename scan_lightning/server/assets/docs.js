// The API's OpenAPI description as a page, with a form to try each call.

import { faults, field, fill, heading } from "./parts.js";

const { info, paths, components } = await (await fetch("openapi.json")).json();
const nameOf = ({ $ref }) => $ref.split("/").at(-1);
const jsonOf = (part) => part?.content?.["application/json"].schema;
const prose = (text = "") => text.split("`").map((piece, place) => (place % 2 ? html("code", {}, piece) : piece));

function typeOf(schema) {
  if (schema.$ref) return html("a", { class: "link", href: `#${nameOf(schema)}` }, nameOf(schema));
  if (schema.anyOf) return schema.anyOf.map((one, place) => [place > 0 && " | ", typeOf(one)]);
  if (schema.enum || schema.const) return (schema.enum ?? [schema.const]).map((one) => JSON.stringify(one)).join(" | ");
  if (schema.items) return ["[", typeOf(schema.items), "]"];
  return schema.additionalProperties ? ["{name: ", typeOf(schema.additionalProperties), "}"] : schema.type;
}

const entry = (name, schema, meaning) => [
  html("dt", {}, html("code", {}, name)),
  html("dd", {}, schema && html("code", {}, typeOf(schema)), " ", html("span", { class: "quiet" }, prose(meaning))),
];

function trial(method, path, schema) {
  const [problems, answer] = [faults(), html("pre", { tabindex: 0, "aria-live": "polite" })];
  const example = schema && JSON.stringify(components.schemas[nameOf(schema)].examples[0], null, 2);
  const body = schema && html("textarea", { rows: 9, spellcheck: false }, example);
  async function send() {
    const response = await fetch(`.${path}`, {
      method,
      body: body?.value,
      headers: { "Content-Type": "application/json" },
    });
    answer.textContent = `${response.status} ${response.statusText}\n${JSON.stringify(await response.json(), null, 2)}`;
  }
  return [
    body && field("Request", body),
    html("p", { class: "actions" }, problems.button("Send", send, "primary")),
    problems.element,
    answer,
  ];
}

const callView = (method, path, { summary, description, requestBody, responses }) =>
  html(
    "section",
    { class: "card" },
    html("h2", {}, html("code", {}, `${method} ${path}`)),
    html("p", {}, `${summary}. `, prose(description)),
    html(
      "dl",
      {},
      requestBody && entry("body", jsonOf(requestBody)),
      Object.entries(responses).map(([status, response]) => entry(status, jsonOf(response), response.description)),
    ),
    trial(method, path, jsonOf(requestBody)),
  );

const schemaView = ([name, { description, properties, required = [] }]) =>
  html(
    "section",
    { class: "card", id: name },
    html("h2", {}, name),
    html("p", { class: "quiet" }, prose(description)),
    html(
      "dl",
      {},
      Object.entries(properties).map(([own, one]) =>
        entry(own + (required.includes(own) ? "" : "?"), one, one.description),
      ),
    ),
  );

fill(
  document.querySelector("main"),
  heading("The API", info.description),
  Object.entries(paths).map(([path, calls]) =>
    Object.entries(calls).map(([method, call]) => callView(method.toUpperCase(), path, call)),
  ),
  Object.entries(components.schemas).map(schemaView),
);
