// A copy button on each code block. A probe's copies its commands, without prompts or output.
for (const block of document.querySelectorAll("div.code")) {
  const label = block.dataset.commands ? "Copy commands" : "Copy";
  const button = Object.assign(document.createElement("button"), { type: "button", className: "copy", textContent: label, ariaLive: "polite" });
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(block.dataset.commands ?? block.querySelector("pre").textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(block.querySelector("pre")); // no clipboard over plain HTTP
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
  block.prepend(button);
}
