// A filter above each long table, and keyboard access to whatever scrolls.
(() => {
  const LONG = 12;

  for (const frame of document.querySelectorAll(".table-scroll")) {
    const rows = [...frame.querySelectorAll(":scope > table > tbody > tr")];
    if (rows.length < LONG) continue;
    const input = Object.assign(document.createElement("input"), { type: "search", placeholder: "Filter rows", ariaLabel: "Filter the rows of the table" });
    const count = Object.assign(document.createElement("span"), { role: "status", textContent: `${rows.length} rows` });
    const bar = Object.assign(document.createElement("div"), { className: "table-filter" });
    bar.append(input, count);
    frame.before(bar);
    frame.classList.add("long");
    input.addEventListener("input", () => {
      const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
      for (const row of rows) {
        const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
        row.hidden = !words.every((word) => text.includes(word));
      }
      const shown = rows.filter((row) => !row.hidden).length;
      count.textContent = words.length ? `${shown} of ${rows.length} rows` : `${rows.length} rows`;
    });
  }

  const observer = new ResizeObserver((entries) => {
    const scrolling = entries.map(({ target }) => target).filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight);
    const wide = scrolling.filter((box) => box.scrollWidth > 1.3 * box.clientWidth);
    for (const box of scrolling) box.tabIndex = 0;
    requestAnimationFrame(() => wide.forEach((box) => box.classList.add("wide"))); // resizing in here is an error
  });
  for (const box of document.querySelectorAll("article :is(.table-scroll, table, pre, .equation, .diagram)")) observer.observe(box);
})();
