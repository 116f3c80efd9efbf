// Draws Mermaid diagrams. Their source stays on the page if the library is unreachable or refuses one.
(() => {
  const script = Object.assign(document.createElement("script"), {
    src: "https://cdn.jsdelivr.net/npm/mermaid@11.17.2/dist/mermaid.min.js",
    integrity: "sha384-EOXBFmc3gx5mb+vn0vPvvGqACToJD24hhacX5Yx+8NUUQrHIle/Qi5Bg9o3zKwW2",
    crossOrigin: "anonymous",
    referrerPolicy: "no-referrer",
  });
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const sources = new Map([...document.querySelectorAll(".diagram:has(pre)")].map((box) => [box, box.querySelector("pre").textContent]));
  let drawn = 0;

  async function draw() {
    const theme = document.body.dataset.theme;
    const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
    mermaid.initialize({ startOnLoad: false, securityLevel: "strict", suppressErrorRendering: true, theme: isDark ? "dark" : "neutral" });
    for (const [box, source] of sources) {
      try {
        box.innerHTML = (await mermaid.render(`site-diagram-${drawn++}`, source)).svg;
      } catch (error) {
        box.dataset.note = `Not drawn: ${error.message.split("\n")[0]}`;
      }
    }
  }

  script.onload = () => {
    draw();
    prefersDark.addEventListener("change", draw);
    new MutationObserver(draw).observe(document.body, { attributeFilter: ["data-theme"] });
  };
  script.onerror = () => {
    for (const box of sources.keys()) box.dataset.note = "Not drawn: Mermaid could not be loaded. This is the diagram's source.";
  };
  document.head.append(script);
})();
