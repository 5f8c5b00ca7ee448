// Draws the card that is being written, and counts its letters.

const preview = document.querySelector(".preview");

function show(draft) {
  for (const place of preview.querySelectorAll("[data-shows]")) {
    const field = draft.querySelector(`[data-field="${place.dataset.shows}"]`);
    place.textContent = field.value || field.placeholder;
  }
  const chosen = draft.querySelector(".tray-choices :checked")?.value;
  for (const tray of preview.querySelectorAll("[data-tray]")) {
    tray.hidden = tray.dataset.tray !== (chosen ?? "");
  }
}

function count(field) {
  const length = [...field.value.normalize().trim()].length;
  const counter = field.closest("label").querySelector("small");
  counter.textContent = `${length}/${field.dataset.most}`;
  counter.classList.toggle("fault", length > field.dataset.most);
}

for (const draft of document.querySelectorAll(".draft")) {
  for (const event of ["focusin", "input"]) draft.addEventListener(event, () => show(draft));
}
for (const field of document.querySelectorAll("[data-most]")) {
  count(field);
  field.addEventListener("input", () => count(field));
}
show(document.querySelector(".draft:has([autofocus])") ?? document.querySelector(".draft"));
