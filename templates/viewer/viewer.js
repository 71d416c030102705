"use strict";
// Pages are complete as they stand. This only shows, hides and moves what is there; it never writes HTML.
// It also runs projects' own templates, which may lack any element that the built-in ones have gained since.

const all = (selector) => [...document.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase();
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

// A control is known by what it opens and by its rank among those that open the same.
const keyOf = (control) => control.getAttribute("popovertarget") ?? control.pathname + control.hash;
const controlsOf = (key) => all("a[href], [popovertarget]").filter((control) => keyOf(control) === key);
let opener;

// Back returns to the link that was followed: to its place on the screen, and with the focus on it.
function notePlace(link) {
  const control = (link.closest("[popover]") && opener) || link;
  const key = keyOf(control);
  history.scrollRestoration = "manual";
  history.replaceState({ key, rank: controlsOf(key).indexOf(control), top: control.getBoundingClientRect().top }, "");
}

function returnToPlace() {
  const { key, rank, top } = history.state ?? {};
  const control = controlsOf(key)[rank];
  if (!control) return false;
  const details = control.closest("details");
  if (details) details.open = true;
  control.focus({ preventScroll: true });
  // A long list lays its rows out as they come into sight, which moves them for a few frames.
  const settle = (frames) => {
    scrollBy(0, control.getBoundingClientRect().top - top);
    if (frames) requestAnimationFrame(() => settle(frames - 1));
  };
  settle(4);
  return true;
}

function keepPlaces() {
  document.addEventListener("click", (event) => {
    opener = event.target.closest("[popovertarget]:not([popover] *)") ?? opener;
    const link = event.target.closest("a[href]:not([href^='#'], [download])");
    if (link && isPlainClick(event)) notePlace(link);
  });
  addEventListener("pageshow", () => {
    if (!returnToPlace()) return;
    history.replaceState(null, "");
    history.scrollRestoration = "auto";
  });
}

function hintAtScrolling() {
  const observer = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      requestAnimationFrame(() => target.classList.toggle("overflows", target.scrollWidth > target.clientWidth + 1));
    }
  });
  for (const scroller of all(".scroller")) observer.observe(scroller);
}

function readRows() {
  const rows = all("#debates [data-filters]").map((element) => ({
    element,
    text: fold(element.dataset.search),
    values: JSON.parse(element.dataset.filters),
    rank: Number(element.dataset.rank),
    number: element.dataset.number,
  }));
  const due = rows.filter(({ element }) => element.querySelector("[data-due]:not([hidden])"));
  for (const row of due) {
    row.values.waiting.push("any", "due");
    row.text += `|${fold(row.element.querySelector("[data-due]").textContent)}`;
    row.rank = Number(row.element.dataset.dueRank);
  }
  if (due.length) {
    const waiting = rows.filter((row) => row.values.waiting.length).sort((a, b) => a.rank - b.rank);
    byId("waiting").append(...waiting.map((row) => row.element));
  }
  const byElement = new Map(rows.map((row) => [row.element, row]));
  return all("#debates [data-filters]").map((element) => byElement.get(element));
}

const COUNTS = ["waiting", "standing"];
const FILTERS = [...COUNTS, "outcome", "decider", "tag", "session"];
const ENDING = /(?<=[a-z]{3})(?:ing|ies|es|e|y|(?<!s)s)$/;

// A Latin word is found at a word's start, so that "signed" does not find "designed". Punctuation is ignored.
function patternOf(words, end = "") {
  const start = /^[a-z]/.test(words[0]) ? "(?<![a-z])" : /^\d/.test(words[0]) ? "(?<!\\d)" : "";
  const middle = words.join("[^\\p{L}\\p{N}|]*").replaceAll("+", "\\+");
  return new RegExp(start + middle + (/\d$/.test(middle) ? "(?!\\d)" : end), "u");
}

// A word also finds its other forms: "caching" finds "cache" and "cached". A phrase in quotes is found as it is.
function termFinder(term, rows) {
  const words = term.match(/[\p{L}\p{M}\p{N}]+(?:\+\+|#)?/gu);
  if (!words) return () => true;
  const patterns = [patternOf(words)];
  if (words.length === 1 && !term.startsWith('"')) {
    // "signed" and "failed" are badges, and must not find "sign-off" or "fails" while any row has them.
    const isKnown = rows.some((row) => patterns[0].test(row.text));
    const stem = words[0].replace(ENDING, "").replace(isKnown ? "" : /(?<=[a-z]{3})i?ed$/, "");
    const last = stem.replace(/([a-z])\1$/, "$1");
    patterns.push(patternOf([last], `${/[a-z]$/.test(last) ? `${last.at(-1)}?` : ""}(?:e|e?s|ed|ing|y|ie[sd])?(?![a-z])`));
  }
  return (row) => patterns.some((pattern) => pattern.test(row.text));
}

// The rows that match every term, and those among them whose number was asked for, as in "ADR-0008" or "8".
function searchRows(typed, rows) {
  const query = fold(typed).replace(/[“”„«»]/g, '"').replace(/\badr\s+(?=\d)/, "adr-");
  const exact = new Set();
  const finders = (query.match(/"[^"]*"?|[^\s"]+/g) ?? []).map((term) => {
    const [finds, number] = [termFinder(term, rows), term.match(/^(?:adr[-_]?|#)?0*(\d+)[.,:]?$/)?.[1]];
    for (const row of rows) if (number && row.number === number) exact.add(row);
    return (row) => (number && row.number === number) || finds(row);
  });
  return { found: rows.filter((row) => finders.every((finds) => finds(row))), exact };
}

function setUpFilters(form) {
  const fields = [...form.elements].filter((field) => field.name);
  const search = form.elements.q;
  const isBox = (field) => field.type === "checkbox";
  // An address may ask for a value that no field offers any more. It filters all the same.
  let unoffered = [];
  const chosen = () => [
    ...fields.filter((field) => (isBox(field) ? field.checked : field.value)).map(({ name, value }) => [name, value]),
    ...unoffered,
  ];
  const rows = readRows();
  const homes = new Map(rows.map((row) => [row, [row.element.parentElement, row.element.nextSibling]]));
  const links = () => all("#debates [data-filters]:not([hidden]) h3 a");
  const setText = (element, text) => element.textContent === text || (element.textContent = text);

  // The rows that can be seen come at once, and those far below in the next frames.
  let nextFrame;
  function reveal(hidden) {
    cancelAnimationFrame(nextFrame);
    for (const row of hidden.splice(0, 60)) row.element.hidden = false;
    if (hidden.length) nextFrame = requestAnimationFrame(() => reveal(hidden));
  }

  function liftToTop(exact) {
    for (const row of rows.toReversed()) {
      const [list, next] = homes.get(row);
      if (row.element.parentElement !== list) list.insertBefore(row.element, next?.parentNode === list ? next : null);
    }
    byId("exact")?.append(...[...exact].map((row) => row.element));
  }

  // The counts are one filter, which each of them widens. Different filters narrow each other.
  function apply() {
    const { found, exact } = searchRows(search.value, rows);
    const [counts, others] = [[], []];
    for (const pair of chosen()) if (pair[0] !== "q") (COUNTS.includes(pair[0]) ? counts : others).push(pair);
    const has = (row, [name, value]) => row.values[name]?.includes(value);
    const narrowed = found.filter((row) => others.every((pair) => has(row, pair)));
    const shown = new Set(narrowed.filter((row) => !counts.length || counts.some((pair) => has(row, pair))));
    liftToTop(exact);
    for (const row of rows) if (!row.element.hidden && !shown.has(row)) row.element.hidden = true;
    reveal([...shown].filter((row) => row.element.hidden));
    for (const box of fields.filter(isBox)) {
      const count = narrowed.filter((row) => has(row, [box.name, box.value])).length;
      setText(box.parentElement.querySelector("b"), count.toLocaleString("en"));
      box.parentElement.classList.toggle("none", count === 0);
    }
    for (const group of all("#debates > section")) {
      const count = [...shown].filter((row) => group.contains(row.element)).length;
      group.hidden = count === 0;
      setText(group.querySelector("h2 span"), count.toLocaleString("en"));
    }
    const total = `${rows.length.toLocaleString("en")} decision${rows.length === 1 ? "" : "s"}`;
    setText(byId("count"), shown.size === rows.length ? total : `${shown.size.toLocaleString("en")} of ${total}`);
    byId("none").hidden = shown.size > 0;
    const unknown = unoffered.map(([name, value]) => ` ${name} “${value}”`).join(" and");
    for (const place of all("#none span")) setText(place, unknown);
    byId("debates").hidden = shown.size === 0;
    byId("clear").hidden = chosen().length === 0;
  }

  function fill(wanted) {
    for (const field of fields) {
      if (isBox(field)) field.checked = wanted.getAll(field.name).includes(field.value);
      else field.value = wanted.get(field.name) ?? "";
      if (field.selectedIndex === -1) field.value = "";
    }
    const isOffered = ([name, value]) => fields.some((field) => field.name === name && field.value === value);
    unoffered = [...wanted].filter((pair) => FILTERS.includes(pair[0]) && pair[1] && !isOffered(pair));
  }

  function fromAddress() {
    fill(new URLSearchParams(location.hash.slice(1)));
    apply();
  }

  function toAddress() {
    history.replaceState(null, "", `#${new URLSearchParams(chosen())}`);
    apply();
  }

  document.addEventListener("input", ({ target }) => {
    unoffered = unoffered.filter(([name]) => name !== target.name && !(isBox(target) && COUNTS.includes(name)));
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

// Of a searched file only some passages are shown, and each starts with its line's number.
function lineOf(file, number) {
  const lines = [...file.querySelector(".numbered").children];
  if (!file.querySelector(".excerpt")) return lines[number - 1];
  return lines.findLast((line) => line.textContent.match(/^\[line (\d+)\] /)?.[1] <= number) ?? file;
}

// A debate's address is an element's id, and then settings: #turn-2-cost&by=seat, #context&file=a.md&line=4.
function readAddress() {
  const [id, ...rest] = location.hash.slice(1).split("&");
  const settings = new URLSearchParams(rest.join("&"));
  const file = all(".file").find((each) => each.querySelector("summary code").textContent === settings.get("file"));
  try {
    const line = file && settings.has("line") ? lineOf(file, Number(settings.get("line"))) : undefined;
    const named = byId(decodeURIComponent(id));
    const isGone = (id && !named) || (settings.has("file") && !file) || (settings.has("line") && !line);
    const instead = /^(turn|round)-/.test(id) ? byId("rounds") : null;
    return { target: line ?? file ?? named ?? instead, by: settings.get("by"), isGone };
  } catch {
    return { isGone: true }; // a stray % in the address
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
    showGone(false);
    mark(element);
  }

  function showGone(isGone) {
    for (const notice of all("#gone")) notice.hidden = !isGone;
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
    const { target, by, isGone } = readAddress();
    for (const popover of all(":popover-open")) popover.hidePopover();
    showGone(isGone);
    arrange(by === "seat" ? "seat" : "round");
    select(tabs.find((tab) => panelOf(tab).contains(target ?? null)) ?? tabs[0]);
    mark(target);
    if (target?.closest("details")) target.closest("details").open = true;
    if (returnToPlace()) return;
    if (isGone) return scrollTo(0, 0);
    target?.scrollIntoView({ block: target.matches(".numbered *") ? "center" : "start" });
    if (!target?.matches("[role=tabpanel]")) focusOn(target);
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
      notePlace(control);
      history.pushState(null, "", control.hash);
      fromAddress();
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
  keepPlaces();
  hintAtScrolling();
});
