// The search page: Pagefind's results, each with the sections that match best.
(async () => {
  const [DOCUMENTS_AT_A_TIME, SECTIONS_EACH] = [10, 3];
  const [form, status, list, more] = ["search", "status", "results", "more"].map((name) => document.getElementById(`site.${name}`));
  const { q: query, role } = form.elements;
  const asked = new URLSearchParams(location.search);
  query.value = asked.get("q") ?? "";
  role.value = asked.get("role") ?? "";
  form.addEventListener("submit", (event) => event.preventDefault());

  let pagefind;
  try {
    const [first, ...others] = form.dataset.indexes.split(" ").map((folder) => new URL(`${folder}/`, location.href).pathname);
    pagefind = await import(`${first}pagefind.js`);
    await Promise.all(others.map((folder) => pagefind.mergeIndex(folder)));
  } catch {
    status.textContent = "Search needs a web server. Try `audit-tools site serve`.";
    return;
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // Only the marks are taken as markup; the rest is a document's text.
  function excerpt(html) {
    const pieces = new DOMParser().parseFromString(html, "text/html").body.childNodes;
    return element("p", {}, ...[...pieces].map((piece) => (piece.nodeName === "MARK" ? element("mark", {}, piece.textContent) : piece.textContent)));
  }

  function entry({ meta, sub_results }) {
    const page = meta.address;
    const strength = (section) => section.weighted_locations.reduce((sum, hit) => sum + hit.balanced_score, 0);
    const best = sub_results.toSorted((a, b) => strength(b) - strength(a)).slice(0, SECTIONS_EACH);
    const address = (section) => (section?.anchor ? `${page}#${encodeURIComponent(section.anchor.id)}` : page);
    const head = element("div", { className: "entry-head" }, element("a", { href: address(best[0]) }, meta.title));
    head.append(element("span", { className: "chip" }, meta.role));
    const sections = best.map((section) => {
      const heading = section.title === meta.title ? [] : [element("a", { href: address(section) }, section.title)];
      return element("li", {}, ...heading, excerpt(section.excerpt));
    });
    return element("li", {}, head, element("ul", {}, ...sections));
  }

  let waiting = [];

  async function showMore({ replace = false } = {}) {
    const results = waiting;
    const loaded = await Promise.all(results.splice(0, DOCUMENTS_AT_A_TIME).map((result) => result.data()));
    if (results !== waiting) return; // a newer search has begun
    list[replace ? "replaceChildren" : "append"](...loaded.map(entry));
    more.hidden = !waiting.length;
  }

  async function search() {
    const words = query.value.trim();
    history.replaceState(null, "", `?${new URLSearchParams({ q: query.value, role: role.value })}`);
    const found = await pagefind.debouncedSearch(words, { filters: role.value ? { role: role.value } : {} }, 120);
    if (!found) return;
    const count = found.results.length;
    waiting = [...found.results];
    await showMore({ replace: true });
    status.textContent = words && `${count || "No"} ${count === 1 ? "document matches" : "documents match"} “${words}”.`;
  }

  form.addEventListener("input", search);
  more.addEventListener("click", () => showMore());
  search();
})();
