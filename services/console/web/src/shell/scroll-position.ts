/**
 * Returns to where the person was, after a reload or a step back. The browser's own attempt comes
 * before the data does, when the page is still too short.
 */
export function keepScrollPosition(): void {
  history.scrollRestoration = 'manual';
  let wanted: number | undefined = history.state?.scrollY;
  const forget = (): void => {
    wanted = undefined;
  };

  new MutationObserver(() => {
    if (wanted === undefined) return;
    scrollTo(0, wanted);
    if (document.querySelector('main:not(:has([aria-busy]))')) forget();
  }).observe(document.body, { childList: true, subtree: true });

  addEventListener('popstate', () => {
    wanted = history.state?.scrollY;
  });
  for (const input of ['wheel', 'pointerdown', 'keydown']) addEventListener(input, forget);
  addEventListener('scrollend', () => {
    if (wanted === undefined) history.replaceState({ ...history.state, scrollY }, '');
  });
}
