// The page reads whole without this. It adds the index's filter, and keeps one's place in a graph.
const form = document.querySelector("form[role=search]");
if (form) {
  const [query, only, count] = form.elements;
  const inFull = new Map(Object.entries(JSON.parse(form.dataset.words)));
  const kinds = new Set([...inFull.values()].map((kind) => kind.toLowerCase()));
  // "Thm. A.2", "thm-a.2" and "Theorem A2" all become the words theorem, a, 2. Accents are dropped.
  const words = (text) =>
    (text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace("§", "section ").match(/\p{L}+|\d+/gu) ?? [])
      .map((word) => (inFull.get(word) ?? word).toLowerCase());
  const spelt = (text) => ` ${words(text).join(" ")} `;
  // A paper calls the parts of its appendices sections.
  const asPlace = (text) => spelt(text).replace(/^ appendix /, " section ");
  const rows = [...document.querySelectorAll(".index li")].map((row) => {
    const name = row.querySelector("a").textContent;
    const home = name.match(/^\S+ (\w+)\.\d+$/);
    return {
      row,
      isAlias: "alias" in row.dataset,
      name: spelt(name),
      places: [name, row.dataset.part, home ? `Section ${home[1]}` : ""].map(asPlace),
      text: spelt([name, row.querySelector(".title").textContent, row.dataset.ids, row.dataset.text.replace(/\$[^$]*\$/g, " ")].join(" ")),
    };
  });

  // The tests for a query, the closest first. Only a search by number lists a claim's other names.
  const tests = (text) => {
    const [first, ...rest] = words(text);
    const byWords = (entry) => words(text).every((word) => entry.text.includes(/\d/.test(word) ? ` ${word} ` : ` ${word}`));
    if (!first) return [({ isAlias }) => !(only.value && isAlias)];
    if (kinds.has(first) && rest.length && rest.every((word) => /^(\d+|\p{L})$/u.test(word))) {
      return [({ places }) => places.some((place) => place.startsWith(asPlace(text)))];
    }
    if (!/\d/.test(text)) return [(entry) => !entry.isAlias && byWords(entry), byWords];
    return [({ name }) => name.includes(spelt(text)), (entry) => entry.text.includes(spelt(text)), byWords];
  };

  const filter = () => {
    const offered = rows.filter(({ row }) => !only.value || row.dataset.tags.split(" ").includes(only.value));
    const found = tests(query.value).map((test) => offered.filter(test)).find((matches) => matches.length) ?? [];
    for (const entry of rows) entry.row.hidden = !found.includes(entry);
    for (const list of document.querySelectorAll(".index")) {
      list.hidden = list.previousElementSibling.hidden = !list.querySelector("li:not([hidden])");
    }
    count.value = found.length ? `${found.length} ${found.length > 1 ? "entries" : "entry"}` : "Nothing in the index matches.";
  };

  form.hidden = false;
  // A new search looks at every claim, or a forgotten filter would hide what it finds.
  query.addEventListener("input", () => (only.value = ""));
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.querySelector(".index li:not([hidden]) a")?.click();
  });
  for (const badge of document.querySelectorAll("[data-show]")) {
    badge.addEventListener("click", () => {
      [query.value, only.value] = ["", badge.dataset.show];
      filter();
    });
  }
  // A browser fills the form in again when the reader comes back.
  addEventListener("pageshow", filter);
}

for (const graph of document.querySelectorAll(".graph .scroll")) {
  const root = graph.querySelector("a").getBoundingClientRect();
  graph.scrollLeft += root.x + root.width / 2 - innerWidth / 2;
}
// Back then returns to the box that was clicked, and not to the last place that the address named.
for (const box of document.querySelectorAll(".graph a")) {
  box.addEventListener("click", () => history.replaceState(null, "", `#${box.id}`));
}
