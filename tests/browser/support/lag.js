// Imitates a busy machine, on which a test that does not wait for a state fails every time instead of now and then.

/** Runs in the page: whatever the browser answers later comes `lag` milliseconds later still, in its own order. */
function lagPage(lag) {
  // Taken now, because a test may stop the page's clock.
  const [later, cancel] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const delay = (source, ...types) => {
    const hold = (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      const [target, copy] = [event.target, new event.constructor(event.type, event)];
      later(() => target.dispatchEvent(copy), lag);
    };
    for (const type of types) source.addEventListener(type, hold, { capture: true });
    return source;
  };
  delay(window, "storage", "close");
  // A worker's error is not held, since the page could no longer mark it as handled.
  const events = {
    Worker: ["message"],
    BroadcastChannel: ["message"],
    WebSocket: ["open", "message", "close"],
  };
  for (const [name, types] of Object.entries(events)) {
    window[name] = new Proxy(window[name], {
      construct: (...made) => delay(Reflect.construct(...made), ...types),
    });
  }
  IDBFactory.prototype.open = new Proxy(IDBFactory.prototype.open, {
    apply: (...called) => delay(Reflect.apply(...called), "success", "error"),
  });
  window.fetch = new Proxy(fetch, {
    apply: (...called) => Reflect.apply(...called).finally(() => new Promise((done) => later(done, lag))),
  });
  window.requestAnimationFrame = (draw) => later(() => draw(performance.now()), lag);
  window.cancelAnimationFrame = cancel;
}

/** Slows each page that `browser` opens from now on. */
export function lagBrowser(browser, lag) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(lagPage, lag);
    return context;
  };
}
