"use strict";
// Pages are complete as they stand. This only shows, hides and moves what is there; it never writes HTML.
// It also runs projects' own templates, which may lack any element that an earlier release did not have.

const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const fold = (text) => text.normalize("NFKC").toLowerCase();
const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

function onKey(act) {
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), select");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    if (act(event.key, event.target)) event.preventDefault();
  });
}

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // some browsers give a file no storage
  }
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (document.documentElement.dataset.theme ?? (system.matches && "dark")) === "dark";
  const show = () => byId("theme").setAttribute("aria-pressed", isDark());
  byId("theme").addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    stored((storage) => storage.setItem("debatespec-theme", theme));
    show();
  });
  system.addEventListener("change", show);
  show();
}

// A review falls due by the reader's clock, so that a page stays true however old it is.
function showDueReviews() {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  for (const element of all("[data-due]")) element.hidden = element.dataset.due > today;
}

// The list's filters travel in the query of every other page, so that the way back to the list has them.
function carryFilters() {
  const list = new URL(document.querySelector(".wordmark")?.href ?? location).pathname;
  const site = list.slice(0, list.lastIndexOf("/") + 1);
  function carry(event) {
    const link = event.target.closest?.("a[href]:not([href^='#'])");
    if (link?.host !== location.host || !link.pathname.startsWith(site) || !link.pathname.endsWith(".html")) return;
    const filters = (byId("filters") ? location.hash : location.search).slice(1);
    if (link.pathname !== list) link.search = filters;
    else if (!link.hash && !byId("filters")) link.hash = filters;
  }
  for (const type of ["click", "auxclick", "contextmenu"]) document.addEventListener(type, carry);
}

function readRows() {
  const rows = all("#debates [data-filters]").map((element) => ({
    element,
    text: fold(element.dataset.search),
    values: JSON.parse(element.dataset.filters),
    rank: Number(element.dataset.rank),
  }));
  const due = rows.filter(({ element }) => element.querySelector("[data-due]:not([hidden])"));
  for (const row of due) {
    row.values.waiting.push("any", "due");
    row.text += ` ${fold(row.element.querySelector("[data-due]").textContent)}`;
    row.rank = Number(row.element.dataset.dueRank);
  }
  if (due.length) {
    const waiting = rows.filter((row) => row.values.waiting.length).sort((a, b) => a.rank - b.rank);
    byId("waiting").append(...waiting.map((row) => row.element));
  }
  const byElement = new Map(rows.map((row) => [row.element, row]));
  return all("#debates [data-filters]").map((element) => byElement.get(element));
}

// A Latin word is found at a word's start, so that "signed" does not find "designed".
function wordFinder(word) {
  const pattern = new RegExp(`${/^[a-z]/.test(word) ? "(?<![a-z])" : ""}${word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}`);
  return (text) => pattern.test(text);
}

function setUpFilters(form) {
  const fields = [...form.elements].filter((field) => field.name);
  const search = form.elements.q;
  const isBox = (field) => field.type === "checkbox";
  const chosen = () => fields.filter((field) => (isBox(field) ? field.checked : field.value));
  const rows = readRows();
  const links = () => all("#debates [data-filters]:not([hidden]) :is(h2, h3) a");
  const setText = (element, text) => element.textContent === text || (element.textContent = text);

  // The rows that can be seen come at once, and those far below in the next frames.
  let nextFrame;
  function reveal(hidden) {
    cancelAnimationFrame(nextFrame);
    for (const row of hidden.splice(0, 60)) row.element.hidden = false;
    if (hidden.length) nextFrame = requestAnimationFrame(() => reveal(hidden));
  }

  // Values of one filter widen it, and different filters narrow each other.
  function apply() {
    const finders = fold(search.value).split(/\s+/).filter(Boolean).map(wordFinder);
    const filters = new Map();
    for (const { name, value } of chosen()) if (name !== "q") filters.set(name, [...(filters.get(name) ?? []), value]);
    const passes = (row, ignored) =>
      [...filters].every(([name, values]) => name === ignored || values.some((one) => row.values[name]?.includes(one)));
    const found = rows.filter((row) => finders.every((finds) => finds(row.text)));
    const shown = new Set(found.filter((row) => passes(row)));
    for (const row of rows) if (!row.element.hidden && !shown.has(row)) row.element.hidden = true;
    reveal([...shown].filter((row) => row.element.hidden));
    for (const box of fields.filter(isBox)) {
      const count = found.filter((row) => row.values[box.name]?.includes(box.value) && passes(row, box.name)).length;
      setText(box.parentElement.querySelector("b"), count.toLocaleString("en"));
      box.parentElement.classList.toggle("none", count === 0);
    }
    for (const group of all("#debates > section")) {
      const count = [...shown].filter((row) => group.contains(row.element)).length;
      group.hidden = count === 0;
      setText(group.querySelector("h2 span"), count.toLocaleString("en"));
    }
    const noun = byId("count").dataset.noun ?? "debate";
    const total = `${rows.length.toLocaleString("en")} ${noun}${rows.length === 1 ? "" : "s"}`;
    setText(byId("count"), shown.size === rows.length ? total : `${shown.size.toLocaleString("en")} of ${total}`);
    byId("none").hidden = shown.size > 0;
    byId("debates").hidden = shown.size === 0;
    byId("clear").hidden = chosen().length === 0;
  }

  function fill(wanted) {
    for (const field of fields) {
      if (isBox(field)) field.checked = wanted.getAll(field.name).includes(field.value);
      else field.value = wanted.get(field.name) ?? "";
      if (field.selectedIndex === -1) field.value = "";
    }
  }

  function fromAddress() {
    fill(new URLSearchParams(location.hash.slice(1)));
    apply();
  }

  function toAddress() {
    history.replaceState(null, "", `#${new URLSearchParams(chosen().map((field) => [field.name, field.value]))}`);
    apply();
  }

  document.addEventListener("input", ({ target }) => {
    // "Needs a person" holds all the kinds beside it, so it and they take turns.
    for (const box of fields.filter((field) => isBox(field) && field.name === target.name && field !== target)) {
      if (box.value === "any" || target.value === "any") box.checked = false;
    }
    toAddress();
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    fill(new URLSearchParams());
    toAddress();
    search.focus();
  });
  search.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    links()[0]?.focus();
  });
  onKey((key, target) => {
    const place = links().indexOf(target);
    const arrows = place < 0 ? {} : { ArrowDown: 1, ArrowUp: -1 };
    const step = { j: 1, k: -1, ...arrows }[key];
    const next = key === "/" ? search : step && links()[place + step];
    next?.focus();
    return next;
  });
  addEventListener("hashchange", fromAddress);
  addEventListener("pageshow", fromAddress); // after Back, a browser fills the fields by itself
  fromAddress();
}

// A debate's address is an element's id, and then settings: #turn-2-cost&by=seat, #context&file=a.md&line=4.
function readAddress() {
  const [id, ...rest] = location.hash.slice(1).split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const file = all(".file").find((each) => each.querySelector("summary code").textContent === settings.get("file"));
  try {
    const line = file?.querySelector(".numbered").children[settings.get("line") - 1];
    return { target: line ?? file ?? byId(decodeURIComponent(id)), by: settings.get("by") };
  } catch {
    return {}; // a stray % in the address
  }
}

function focusOn(element) {
  element?.setAttribute("tabindex", "-1");
  element?.focus({ preventScroll: true });
}

function setUpDebate(tabs) {
  const turns = all(".turn");
  const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));
  let arranged = "round";
  const addressOf = (id) => `#${encodeURIComponent(id)}${arranged === "seat" ? "&by=seat" : ""}`;

  function select(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
  }

  function arrange(by) {
    if (by === arranged) return;
    arranged = by;
    const groups = new Map(all("[data-group]").map((group) => [group.dataset.group, group]));
    for (const turn of turns) groups.get(turn.dataset[by])?.append(turn);
    for (const part of all("[data-arranged]")) part.hidden = part.dataset.arranged !== by;
    for (const button of all("[data-arrange]")) button.setAttribute("aria-pressed", button.dataset.arrange === by);
  }

  // Changing the view adds nothing to the history, so Back leaves the page.
  function point(element) {
    history.replaceState(null, "", addressOf(element.id));
    mark(element);
  }

  function mark(target) {
    for (const element of all(".addressed")) element.classList.remove("addressed");
    target?.classList.add("addressed");
  }

  function open(tab) {
    point(panelOf(tab));
    select(tab);
    tab.focus();
    // Keep the tab bar where it is, unless it is stuck to the top: then start the panel from its beginning.
    const start = all("main > .masthead")[0].getBoundingClientRect().bottom;
    if (start < 0) scrollBy(0, start);
  }

  function fromAddress() {
    const { target, by } = readAddress();
    arrange(by === "seat" ? "seat" : "round");
    select(tabs.find((tab) => panelOf(tab).contains(target ?? null)) ?? tabs[0]);
    mark(target);
    if (target?.closest("details")) target.closest("details").open = true;
    if (history.state?.left !== undefined) scrollTo(0, history.state.left);
    else target?.scrollIntoView({ block: target.matches(".numbered *") ? "center" : "start" });
  }

  async function copyLink(button) {
    point(button.closest(".turn"));
    const address = Object.assign(new URL(location), { search: "" }).href;
    const usual = (button.dataset.usual ??= button.textContent);
    try {
      await navigator.clipboard.writeText(address);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Now in the address bar";
    }
    setTimeout(() => (button.textContent = usual), 2500);
  }

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-arrange], [data-copy], a[href^='#']:not(.skip)");
    if (!control || !isPlainClick(event)) return;
    if (control.matches("[data-copy]")) copyLink(control);
    else if (control.matches("[data-arrange]")) {
      arrange(control.dataset.arrange);
      point(control.closest("[role=tabpanel]"));
    } else if (tabs.includes(control)) open(control);
    else if (control.matches(".speaker")) point(control.closest(".turn"));
    else {
      // Back returns to the place that a link within the page left.
      history.replaceState({ left: scrollY }, "");
      history.pushState(null, "", control.hash);
      fromAddress();
      focusOn(readAddress().target);
    }
    event.preventDefault();
  });
  onKey((key, target) => {
    const place = tabs.findIndex((tab) => !panelOf(tab).hidden);
    const ends = tabs.includes(target) ? { Home: 0, End: -1 } : {};
    const arrows = target.closest(".scroller") ? {} : { ArrowLeft: place - 1, ArrowRight: place + 1 };
    const index = { ...ends, ...arrows }[key];
    const tab = /^[1-9]$/.test(key) ? tabs[key - 1] : index !== undefined && tabs.at(index % tabs.length);
    if (tab) open(tab);
    return tab;
  });
  addEventListener("popstate", fromAddress);
  fromAddress();
}

const theme = stored((storage) => storage.getItem("debatespec-theme"));
if (theme) document.documentElement.dataset.theme = theme;

document.addEventListener("DOMContentLoaded", () => {
  // Following it would replace the filters or the tab in the address.
  document.querySelector(".skip")?.addEventListener("click", (event) => {
    event.preventDefault();
    byId("main").focus();
  });
  for (const button of all("[data-reload]")) button.addEventListener("click", () => location.reload());
  if (byId("pending")) setTimeout(() => location.reload(), 2000);
  showDueReviews();
  carryFilters();
  if (byId("theme")) setUpTheme();
  if (byId("filters")) setUpFilters(byId("filters"));
  if (all("[role=tab]").length) setUpDebate(all("[role=tab]"));
});
