// What Hugo's documentation themes do: "/" goes to the search, and a button turns the page dark.
document.addEventListener("keypress", (event) => {
  if (event.key !== "/" || event.target.value !== undefined) return;
  event.preventDefault();
  document.querySelector("input").focus();
});
document.querySelector("#dark").addEventListener("click", () => {
  Object.assign(document.body.style, { color: "#e9ecef", background: "#343a40" });
});
