// Browser storage. It throws if cookies are blocked, and the page must still load to say so.
export function recall(store, name, otherwise) {
  try {
    return JSON.parse(window[store].getItem(name)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function keep(store, name, value) {
  try {
    window[store].setItem(name, JSON.stringify(value));
  } catch {
    // Without storage, the caller's copy in memory lasts until the page is closed.
  }
}
