// Games in the page's address.

/** @param {(link: string) => void} receive Is called with the present address, if it holds a game, and each later one. */
export function onLink(receive) {
  const take = () => {
    if (!location.hash.startsWith("#game=")) return;
    const link = location.hash;
    // Or a reload would open it again, in place of the game as it stands by then.
    history.replaceState(null, "", location.pathname + location.search);
    receive(link);
  };
  addEventListener("hashchange", take);
  take();
}

export const siteAddress = () => location.origin + location.pathname;
