// Keeps the live round up to date without leaving the page, which would end full screen.

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
const CLICKER_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];
const BUTTON_KEYS = [" ", "Enter"];

const part = (id, page = document) => page.getElementById(id);
let asked = 0;
let shown = 0;
let stepping = false;

async function refresh(options = {}) {
  const number = ++asked;
  let response, page;
  try {
    response = await fetch(location.pathname, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    response = null;
  }
  part("lost").hidden = response !== null && response.status < 500;
  if (!part("lost").hidden || number < shown) return;
  shown = number;
  const stage = part("stage", page);
  if (!stage) location.reload();
  else if (stage.dataset.step !== part("stage").dataset.step) part("stage").replaceWith(stage);
  else part("count").textContent = part("count", page).textContent;
}

async function step() {
  if (stepping || !part("next")) return;
  stepping = true;
  await refresh({ method: "POST", body: new URLSearchParams(new FormData(part("next"))) });
  stepping = false;
}

async function poll() {
  if (!stepping) await refresh();
  setTimeout(poll, POLL_MS);
}

addEventListener("submit", (event) => {
  event.preventDefault();
  step();
});

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const pressesButton = BUTTON_KEYS.includes(event.key);
  if (CLICKER_KEYS.includes(event.key) || (pressesButton && !event.target.closest("a, button"))) {
    event.preventDefault();
    if (!event.repeat) step();
  }
});

addEventListener("click", (event) => {
  if (event.detail > 1) return event.preventDefault(); // a double click steps once
  const button = event.target.closest("[data-full-screen]");
  if (!button) return;
  button.blur(); // or the space bar would press it again
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
});

setTimeout(poll, POLL_MS);
