const button = document.querySelector("[data-copied]");
button?.addEventListener("click", async () => {
  const code = document.querySelector("code");
  getSelection().selectAllChildren(code); // over plain HTTP there is no clipboard, and the selection can be copied by hand
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(code.textContent);
  button.textContent = button.dataset.copied;
});
