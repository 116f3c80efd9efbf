// The search page: Pagefind's results, each with the sections that match best.
(async () => {
  const [DOCUMENTS_AT_A_TIME, SECTIONS_EACH] = [10, 3];
  const [form, status, list, more] = ["search", "status", "results", "more"].map((name) => document.getElementById(`site.${name}`));
  const { q: query, role } = form.elements;
  const asked = new URLSearchParams(location.search);
  query.value = asked.get("q") ?? "";
  role.value = asked.get("role") ?? "";
  form.addEventListener("submit", (event) => event.preventDefault());

  if (query.value) status.textContent = "Searching…";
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

  const plain = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}\s]/gu, "");

  // Where a part of the index lacks a word, Pagefind settles for any start of it, even one letter.
  function isTrueMatch({ content }, words) {
    const text = plain(content);
    const stem = (word) => (/^\p{L}+$/u.test(word) ? word.slice(0, Math.max(3, word.length - 4)) : word);
    return words.split(/\s+/).every((word) => text.includes(plain(stem(word))));
  }

  let current;

  async function showMore() {
    const { words, waiting, shown } = current;
    const wanted = shown.length + DOCUMENTS_AT_A_TIME;
    while (waiting.length && shown.length < wanted) {
      const loaded = await Promise.all(waiting.splice(0, DOCUMENTS_AT_A_TIME).map((result) => result.data()));
      if (waiting !== current.waiting) return; // a newer search has begun
      shown.push(...loaded.filter((result) => isTrueMatch(result, words)).map(entry));
    }
    list.replaceChildren(...shown);
    more.hidden = !waiting.length;
    const count = waiting.length ? `The first ${shown.length}` : shown.length || "No";
    status.textContent = words && `${count} ${shown.length === 1 ? "document" : "documents"} with “${words}”.`;
  }

  async function search() {
    const words = query.value.trim();
    history.replaceState(null, "", `?${new URLSearchParams({ q: query.value, role: role.value })}`);
    const found = await pagefind.debouncedSearch(words, { filters: role.value ? { role: role.value } : {} }, 120);
    if (!found) return;
    current = { words, waiting: [...found.results], shown: [] };
    await showMore();
  }

  form.addEventListener("input", search);
  more.addEventListener("click", showMore);
  search();
})();
