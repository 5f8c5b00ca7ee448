// Small helps for every page. No script holds words: they are all in the templates.

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => print());
}

for (const form of document.querySelectorAll("form:not(.unsaved-warns)")) {
  // A double click would set the same work twice.
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 1000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

// Null if the session has ended or the server is away, when sending a form would lose what was typed.
async function currentToken() {
  const response = await fetch("/teach/password", { redirect: "manual" }).catch(() => null);
  if (!response?.ok) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.querySelector("[name=token]").value;
}

for (const form of document.querySelectorAll("form.unsaved-warns")) {
  let unsaved = false;
  form.addEventListener("input", () => (unsaved = true));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const token = await currentToken();
    document.getElementById("not-saved").hidden = Boolean(token);
    if (!token) return;
    unsaved = false;
    form.elements.token.value = token;
    const { name, value } = event.submitter ?? {};
    form.addEventListener("formdata", (sent) => name && sent.formData.set(name, value), { once: true });
    form.submit();
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
}
