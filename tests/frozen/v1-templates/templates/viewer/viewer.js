"use strict";
// Pages are complete as they stand. This only shows, hides and moves what is there; it never writes HTML.

const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const fold = (text) => text.normalize("NFKC").toLowerCase();

function onKey(act) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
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

function setUpFilters(form) {
  const fields = [...form.querySelectorAll("input, select")];
  const search = form.elements.q;
  const rows = all("#debates > li").map((element) => ({
    element,
    text: fold(element.dataset.search),
    values: JSON.parse(element.dataset.filters),
  }));
  const links = () => all("#debates > li:not([hidden]) h2 a");

  function apply() {
    const words = fold(search.value).split(/\s+/);
    const chosen = fields.filter((field) => field !== search && field.value);
    for (const { element, text, values } of rows) {
      const found = words.every((word) => text.includes(word));
      element.hidden = !(found && chosen.every((field) => values[field.name].includes(field.value)));
    }
    const count = links().length;
    const total = `${rows.length} debate${rows.length === 1 ? "" : "s"}`;
    byId("count").textContent = count === rows.length ? total : `${count} of ${total}`;
    byId("none").hidden = count > 0;
    byId("debates").hidden = count === 0;
    byId("clear").hidden = !fields.some((field) => field.value);
  }

  function fromAddress() {
    if (location.hash === "#main") return;
    const wanted = new URLSearchParams(location.hash.slice(1));
    for (const field of fields) {
      field.value = wanted.get(field.name) ?? "";
      if (field.selectedIndex === -1) field.value = "";
    }
    apply();
  }

  function toAddress() {
    const wanted = new URLSearchParams(fields.filter((field) => field.value).map((f) => [f.name, f.value]));
    history.replaceState(null, "", `#${wanted}`);
    apply();
  }

  form.addEventListener("input", toAddress);
  form.addEventListener("reset", () => {
    for (const field of fields) field.value = "";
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
  fromAddress();
}

function arrangeTurns(turns, by) {
  const groups = new Map(all("[data-group]").map((group) => [group.dataset.group, group]));
  for (const turn of turns) groups.get(turn.dataset[by])?.append(turn);
  for (const part of all("[data-arranged]")) part.hidden = part.dataset.arranged !== by;
  for (const button of all("[data-arrange]")) button.setAttribute("aria-pressed", button.dataset.arrange === by);
}

function addressed() {
  try {
    return byId(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null; // a stray % in the address
  }
}

function setUpTabs(tabs) {
  const turns = all(".turn");
  const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

  function select(chosen) {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panelOf(tab).hidden = tab !== chosen;
    }
  }

  function open(tab) {
    if (location.hash !== tab.hash) history.pushState(null, "", tab.hash);
    select(tab);
    tab.focus();
    // Keep the tab bar where it is, unless it is stuck to the top: then start the panel from its beginning.
    const start = all("main > .masthead")[0].getBoundingClientRect().bottom;
    if (start < 0) scrollBy(0, start);
  }

  function fromAddress() {
    const target = addressed();
    select(tabs.find((tab) => panelOf(tab).contains(target)) ?? tabs[0]);
    if (!target) return;
    if (target.closest("[data-arranged][hidden]")) arrangeTurns(turns, "round");
    if (target.matches("details")) target.open = true;
    target.scrollIntoView();
  }

  for (const tab of tabs) {
    tab.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(tab);
    });
  }
  for (const button of all("[data-arrange]")) {
    button.addEventListener("click", () => arrangeTurns(turns, button.dataset.arrange));
  }
  onKey((key, target) => {
    const place = tabs.findIndex((tab) => !panelOf(tab).hidden);
    const ends = tabs.includes(target) ? { Home: 0, End: -1 } : {};
    const arrows = target.matches(".scroller") ? {} : { ArrowLeft: place - 1, ArrowRight: place + 1 };
    const index = { ...ends, ...arrows }[key];
    const tab = /^[1-9]$/.test(key) ? tabs[key - 1] : index !== undefined && tabs.at(index % tabs.length);
    if (tab) open(tab);
    return tab;
  });
  addEventListener("hashchange", fromAddress);
  fromAddress();
}

const theme = stored((storage) => storage.getItem("debatespec-theme"));
if (theme) document.documentElement.dataset.theme = theme;

document.addEventListener("DOMContentLoaded", () => {
  if (byId("theme")) setUpTheme();
  if (byId("filters")) setUpFilters(byId("filters"));
  if (all("[role=tab]").length) setUpTabs(all("[role=tab]"));
});
