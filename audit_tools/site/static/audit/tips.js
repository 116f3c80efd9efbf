// One floating note, on hover and on focus: a link's preview, or what a badge, a value or a broken reference means.
(() => {
  const EXPLAINED = "abbr.badge, .ref-value, .broken, .planned, .suspect, .unresolved, [data-unlinked], .evidence-bar [value]";
  const previews = JSON.parse(document.querySelector("script.previews")?.textContent ?? "{}");
  const tip = Object.assign(document.createElement("div"), { className: "tip", id: "site.tip", role: "tooltip", hidden: true });
  document.body.append(tip);
  let owner, timer;

  function linesFor(element) {
    if (element.title) {
      element.dataset.title = element.title; // or the browser shows its own tooltip over ours
      element.removeAttribute("title");
    }
    const [context, heading, excerpt] = previews[element.getAttribute("href")] ?? [];
    const marker = element.dataset.marker;
    const explanation = [marker && `[${marker}]`, element.dataset.title].filter(Boolean).join(" ");
    const unlinked = "unlinked" in element.dataset && "Not linked: the published repository does not have it.";
    return [["small", context], ["strong", heading], ["p", excerpt], ["p", explanation], ["small", unlinked]].filter(([, text]) => text);
  }

  function show(element) {
    hide();
    const lines = linesFor(element);
    if (!lines.length) return;
    tip.replaceChildren(...lines.map(([tag, textContent]) => Object.assign(document.createElement(tag), { textContent })));
    tip.hidden = false;
    owner = element;
    owner.setAttribute("aria-describedby", tip.id);
    place();
  }

  function place() {
    if (!owner) return;
    const box = owner.getBoundingClientRect();
    const fitsBelow = box.bottom + tip.offsetHeight + 12 < innerHeight;
    tip.style.left = `${Math.max(8, Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${fitsBelow ? box.bottom + 6 : box.top - tip.offsetHeight - 6}px`;
  }

  function hide() {
    clearTimeout(timer);
    owner?.removeAttribute("aria-describedby");
    owner = null;
    tip.hidden = true;
  }

  function subject(target) {
    const element = target.closest(`${EXPLAINED}, a[href]`);
    const hasNote = element?.matches(EXPLAINED) || Object.hasOwn(previews, element?.getAttribute("href"));
    return hasNote && element.closest(".document") ? element : null;
  }

  document.addEventListener("mouseover", ({ target }) => {
    clearTimeout(timer);
    const element = subject(target);
    if (tip.contains(target) || element === owner || (!element && owner === document.activeElement)) return;
    timer = setTimeout(() => (element ? show(element) : hide()), 150); // time to reach the note itself
  });
  document.addEventListener("focusin", ({ target }) => (subject(target) ? show(subject(target)) : hide()));
  document.addEventListener("focusout", hide);
  document.addEventListener("click", ({ target }) => target.closest("a[href], button") && hide());
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
  document.addEventListener("scroll", place, true);
})();
