// The page reads whole without this. It adds the index's filter, and keeps one's place in a graph.
const form = document.querySelector("form[role=search]");
if (form) {
  const [query, only, count] = form.elements;
  const inFull = new Map(Object.entries(JSON.parse(form.dataset.words)));
  // "Thm. A.2", "thm-a.2" and "Theorem A2" all become the words theorem, a, 2.
  const words = (text) =>
    (text.toLowerCase().replace("§", "section ").match(/\p{L}+|\d+/gu) ?? [])
      .map((word) => (inFull.get(word) ?? word).toLowerCase());
  const spelt = (text) => ` ${words(text).join(" ")} `;
  const rows = [...document.querySelectorAll(".index li")].map((row) => ({
    row,
    name: spelt(row.querySelector("a").textContent),
    text: spelt(`${row.querySelector("a").textContent} ${row.querySelector(".title").textContent} ${row.dataset.ids}`),
  }));

  const filter = () => {
    const wanted = spelt(query.value);
    const offered = rows.filter(({ row }) => !only.value || row.dataset.tags.split(" ").includes(only.value));
    // The closest kind of match that finds anything: in a name, as a phrase, or word by word.
    const found = [
      ({ name }) => name.includes(wanted),
      ({ text }) => /\d/.test(wanted) && text.includes(wanted),
      ({ text }) => words(query.value).every((word) => text.includes(/\d/.test(word) ? ` ${word} ` : ` ${word}`)),
    ].map((test) => offered.filter(test)).find((matches) => matches.length) ?? [];
    for (const entry of rows) entry.row.hidden = !found.includes(entry);
    for (const list of document.querySelectorAll(".index")) {
      list.hidden = list.previousElementSibling.hidden = !list.querySelector("li:not([hidden])");
    }
    count.value = found.length ? `${found.length} of ${rows.length} entries` : "Nothing in the index matches.";
  };

  form.hidden = false;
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
