// Keeps the live round up to date without leaving the page, which would end full screen.

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
const FORM_OF_KEY = {
  ArrowRight: "next", ArrowDown: "next", PageDown: "next", " ": "next", Enter: "next",
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back",
};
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

async function step(form) {
  if (stepping || !form) return;
  stepping = true;
  await refresh({ method: "POST", body: new URLSearchParams(new FormData(form)) });
  stepping = false;
}

async function poll() {
  if (!stepping) await refresh();
  setTimeout(poll, POLL_MS);
}

addEventListener("submit", (event) => {
  event.preventDefault();
  step(event.target);
});

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const pressesButton = BUTTON_KEYS.includes(event.key) && event.target.closest("a, button");
  if (event.key in FORM_OF_KEY && !pressesButton) {
    event.preventDefault();
    if (!event.repeat) step(part(FORM_OF_KEY[event.key]));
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
