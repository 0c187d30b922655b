// Games in the page's address.

export const hasLink = () => location.hash.startsWith("#game=");

/** @param {(link: string) => void} receive Is called with the present address, if it holds a game, and each later one. */
export function onLink(receive) {
  const take = () => {
    if (!hasLink()) return;
    const link = location.hash;
    // Or a reload would open it again, in place of the game as it stands by then.
    history.replaceState(history.state, "", location.pathname + location.search);
    receive(link);
  };
  // A new fragment fires both. By the second, `back.js` may already have left its entry in the history.
  addEventListener("popstate", take);
  addEventListener("hashchange", take);
  take();
}

/** The host serves this address to others too: `sw.js` sends the page away from one that it does not. */
export const siteAddress = () => location.origin + location.pathname;
