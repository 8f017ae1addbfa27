/** Keeps the site for offline use, and calls back when a newer release has replaced the running one. */
export function keepOffline(released: () => void): void {
  const isSite =
    document.querySelector("#joblens-playground[src]") && location.protocol !== "file:";
  const workers = isSite ? navigator.serviceWorker : undefined;
  if (!workers) return;
  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isControlled) released();
    isControlled = true;
  });
  // Where this fails, as in some private windows or with the network off, the page works all the same.
  workers
    .register("sw.js", { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch(() => undefined);
}
