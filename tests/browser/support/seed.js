// Makes the pages' randomness repeat. Each context, tab and load has a stream of its own, as real devices have.

/** Runs in the page: replaces `crypto.getRandomValues` with sfc32, whose state is an FNV-1a hash of the stream's name. */
export function seedPage(seed) {
  // A window's name outlives a reload, and needs no storage.
  window.name = `${Number(window.name) + 1}`;
  const hash = (text) =>
    [...text].reduce((sum, char) => Math.imul(sum ^ char.codePointAt(0), 16777619), 2166136261);
  let [a, b, c, counter] = [..."abcd"].map((word) => hash(`${word}/${window.name}/${seed}`));
  const nextByte = () => {
    const word = (a + b + counter++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + word) | 0];
    return word >>> 24;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(nextByte));
    return array;
  };
}

/** Seeds each tab that `browser` opens from now on, until the returned function is called. */
export function seedBrowser(browser, seed) {
  const newContext = browser.newContext.bind(browser);
  let contexts = 0;
  browser.newContext = async (options) => {
    const device = `${seed}/${contexts++}`;
    const context = await newContext(options);
    const newPage = context.newPage.bind(context);
    let tabs = 0;
    context.newPage = async () => {
      const tab = `${device}/${tabs++}`;
      const page = await newPage();
      await page.addInitScript(seedPage, tab);
      return page;
    };
    return context;
  };
  return () => (browser.newContext = newContext);
}
