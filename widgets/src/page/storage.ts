/** The browser's storage, as `page/browser/shelf.py` uses it. A browser may refuse any use of it. */

function attempt<Value>(use: () => Value, otherwise: Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const storage = {
  keys: () => attempt(() => Object.keys(localStorage), []),
  read: (key: string) => attempt(() => localStorage.getItem(key) ?? "", ""),
  write: (key: string, text: string) =>
    attempt(() => {
      localStorage.setItem(key, text);
      return true;
    }, false),
};

const LAST_FIGHT = `braziers-last-fight:${location.pathname}`;

/** The id of the fight that this tab had on its board, through a reload. */
export const lastFight = {
  get: () => attempt(() => sessionStorage.getItem(LAST_FIGHT) ?? "", ""),
  set: (id: string) => attempt(() => sessionStorage.setItem(LAST_FIGHT, id), undefined),
};
