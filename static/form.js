// Extras for forms, which all work without this file.
const form = document.querySelector("form[data-fields]");
const TYPED = "#typed&";

// Text that is typed but not submitted. It travels after a link's #, which no server is sent.

function typed() {
  const changes = new URLSearchParams();
  for (const field of form.querySelectorAll("input:not([type=hidden]), select")) {
    if (field.type === "checkbox" || field.type === "radio") {
      if (field.checked === field.defaultChecked || (field.type === "radio" && !field.checked)) continue;
      changes.set(field.name, field.checked ? field.value : "");
    } else if (field.value !== original(field)) {
      changes.set(field.name, field.value);
    }
  }
  return changes;
}

function original(field) {
  return field.options ? (field.querySelector("[selected]") ?? field.options[0]).value : field.defaultValue;
}

function fill(changes) {
  for (const field of form.querySelectorAll("input:not([type=hidden]), select")) {
    const value = changes.get(field.name);
    if (value === null) continue;
    if (field.type === "checkbox" || field.type === "radio") field.checked = field.value === value;
    else field.value = value;
    unfold(field);
  }
}

function unfold(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
}

function remember() {
  const changes = String(typed());
  history.replaceState({ ...history.state, typed: changes }, "");
  for (const link of document.querySelectorAll(".masthead nav a:not([aria-current]), a[hreflang]")) {
    link.href = link.href.split("#")[0] + (changes && TYPED + changes);
  }
  for (const link of document.querySelectorAll("a[data-keeps]")) {
    link.dataset.keeps ||= link.hash.slice(1);
    link.hash = changes ? `${TYPED}${changes}&at=${link.dataset.keeps}` : link.dataset.keeps;
  }
}

// The field that a link leads to: "#a-time", or "at=a-time" after typed text.
const at = new URLSearchParams(location.hash).get("at") ?? location.hash.slice(1);

if (location.hash.startsWith(TYPED)) {
  history.replaceState({ typed: location.hash.slice(TYPED.length) }, "", location.pathname + location.search);
}

if (form) {
  const restore = () => {
    fill(new URLSearchParams(history.state?.typed));
    remember();
  };
  restore();
  addEventListener("pageshow", (event) => event.persisted && restore());
  form.addEventListener("change", remember);
  addEventListener("pointerdown", (event) => event.target.closest?.("a") && remember());

  // Whoever wants one person's time or pillars will want the other's too.
  const wanted = form.elements.namedItem(at);
  if (wanted instanceof Element && wanted.closest(".person")) {
    form.querySelectorAll(`.person [name$="${at.slice(1)}"]`).forEach(unfold);
    wanted.focus();
  }

  // Eight digits are a whole date, which the server reads too. Here they go to their own fields.
  for (const date of form.querySelectorAll(".date")) {
    const [year, month, day] = ["year", "month", "day"].map((part) => date.querySelector(`[name$="-${part}"]`));
    year.addEventListener("input", () => {
      const parts = /^((?:19|20)\d\d)(0[1-9]|1[0-2])(\d\d)$/.exec(year.value);
      if (!parts || month.value || day.value) return;
      [, year.value, month.value, day.value] = parts;
      day.focus();
      remember();
    });
  }

  // Where a birthplace is asked for, the browser's own zone is one more answer.
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const item of document.querySelectorAll("[data-own-zone]")) {
    const choice = item.firstElementChild;
    const spelled = encodeURIComponent(zone);
    if (!/^(?!Etc).+\//.test(zone) || item.parentNode.querySelector(`[data-set*="=${spelled}&"]`)) continue;
    choice.dataset.set = choice.dataset.set.replaceAll("ZONE", spelled);
    choice.search = choice.search.replace(/(?<lead>-zone=|-for=zone:)ZONE/g, `$<lead>${spelled}`);
    choice.textContent = choice.textContent.replace("ZONE", zone.split("/").pop().replaceAll("_", " "));
    item.hidden = false;
  }

  for (const choice of document.querySelectorAll("a[data-set]")) {
    choice.addEventListener("click", () => {
      const query = new URLSearchParams(choice.search);
      for (const changes of [typed(), new URLSearchParams(choice.dataset.set)]) {
        changes.forEach((value, name) => (value ? query.set(name, value) : query.delete(name)));
      }
      choice.search = query;
    });
  }
}

// A time and a double hour replace each other.
for (const pair of document.querySelectorAll(".time")) {
  pair.addEventListener("input", ({ target }) => {
    for (const field of pair.querySelectorAll("input, select")) {
      if (target.value && field !== target) field.value = "";
    }
  });
}

// Towns are suggested while one is typed.
const towns = document.getElementById("towns");
let pending;
for (const input of document.querySelectorAll("input[list=towns]")) {
  input.addEventListener("input", () => {
    clearTimeout(pending);
    pending = setTimeout(() => suggest(input).catch(() => towns.replaceChildren()), 150);
  });
}

async function suggest(input) {
  const q = input.value;
  const response = await fetch(`${towns.dataset.source}?${new URLSearchParams({ q })}`);
  const { places } = await response.json();
  if (input.value !== q) return;
  // A browser hides options that lack the typed text, as Busan does for "Pusan".
  const shown = (label) => (label.toLowerCase().includes(q.toLowerCase()) ? label : `${q} → ${label}`);
  towns.replaceChildren(...places.map(({ label }) => new Option(shown(label), label)));
}
